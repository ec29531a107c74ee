import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { findSheet, titleOf } from "../../../campaign/campaign-state.ts";
import { hasSpentFocus } from "../../../campaign/focus-dice.ts";
import { colorOf } from "../../../small-towns/colors.ts";
import { FOCUSES } from "../../../small-towns/focus.ts";
import { LEVEL_NOTES } from "../../../small-towns/health-notes.ts";
import { isPlayed, type Sheet, usableFocus } from "../../../small-towns/sheet.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { Icon } from "../../kit/icon.tsx";
import { Empty, Screen } from "../../kit/screen.tsx";
import { matches, SearchBox } from "../../kit/search.tsx";
import { toast } from "../../kit/toast.tsx";
import { useFirstFew } from "../../kit/use-first-few.ts";
import { Offstage } from "../../parts/group/offstage.tsx";
import { Locked } from "../../parts/live-table.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { FearAndFocusDialog, giveBackToAll } from "../../parts/sheets/fear-and-focus-dialog.tsx";
import { FocusPips } from "../../parts/sheets/focus-pips.tsx";
import { NewCharacterDialog } from "../../parts/sheets/new-character.tsx";
import { NextTurn } from "../../parts/sheets/next-turn.tsx";
import { takeToTray } from "../../parts/sheets/take-to-tray.ts";
import { FearTracker, HealthTracker } from "../../parts/sheets/trackers.tsx";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { FightPanel } from "./fight-panel.tsx";
import { HostButton } from "./host-button.tsx";
import { InitiativeDialog } from "./initiative-dialog.tsx";
import { ScareDialog } from "./scare-dialog.tsx";
import "./party.css";
import "./fight.css";

/** Above this, finding a name is quicker than scrolling to it. */
const LONG_LIST = 8;
const SCREENFUL = 6;

/** Memoized, so that one tap redraws one sheet however many there are. */
const Member = ({ sheet }: { sheet: Sheet }): JSX.Element =>
  useMemo(
    () => (
      <li
        class={`panel member ${(sheet.townsfolk && sheet.card.job) || sheet.kind}${sheet.level === "Gone" ? " departed" : ""}${isPlayed(sheet) ? " played" : ""}`}
        style={{ "--own": colorOf(sheet) }}
      >
        <a href={`#/sheet/${sheet.id}`}>
          <Emblem sheet={sheet} />
          <span>
            <b dir="auto">{sheet.name}</b>{" "}
            <small>
              {sheet.kind}
              {sheet.level !== "Healthy" && ` · ${LEVEL_NOTES[sheet.level].brief}`}
            </small>
          </span>
        </a>
        <Locked sheet={sheet.id}>
          <Button class="focuses" onClick={() => openDialog(<FearAndFocusDialog id={sheet.id} />)}>
            {FOCUSES.map((focus) => (
              <span key={focus}>
                {focus} {sheet.ratings[focus] > 0 && <FocusPips sheet={sheet} focus={focus} />}
                <span class="unseen">{usableFocus(sheet, focus)},</span>{" "}
              </span>
            ))}
            <span class="unseen">{sheet.name}</span>
          </Button>
          <div class="member-trackers">
            <HealthTracker sheet={sheet} among />
            <FearTracker sheet={sheet} among />
          </div>
        </Locked>
      </li>
    ),
    [sheet],
  );

const Members = ({
  title,
  sheets,
  children,
}: {
  title: string;
  sheets: Sheet[];
  children?: JSX.Element | false;
}): JSX.Element => (
  <section>
    <div class="row members-top">
      <h2 class="label">{title}</h2>
      {children}
    </div>
    <ul class="members">
      {sheets.map((sheet) => (
        <Member key={sheet.id} sheet={sheet} />
      ))}
    </ul>
  </section>
);

function PartyActions(): JSX.Element {
  const app = useApp();
  const { campaign, seats } = app;
  const { fight } = campaign.state.value;
  return (
    <>
      <Button onClick={() => openDialog(<ScareDialog />)}>Scare or calm</Button>
      <Button
        disabled={!seats.party.value.some(hasSpentFocus)}
        onClick={async () => (await campaign.act(giveBackToAll(app))) && toast("Everyone has their Focus dice back.")}
      >
        Give back Focus
      </Button>
      {fight ? (
        <div class="chips turn-taking">
          <Button class="primary" hint="on the tray" onClick={() => takeToTray(app, fight.turn)}>
            {findSheet(campaign.state.value, fight.turn)?.name} acts
          </Button>
          <NextTurn fight={fight} />
        </div>
      ) : (
        <Button class="primary" onClick={() => openDialog(<InitiativeDialog />)}>
          Start a fight
        </Button>
      )}
    </>
  );
}

export function Party(): JSX.Element {
  const { campaign, seats } = useApp();
  const [search, setSearch] = useState("");
  const { fight } = campaign.state.value;
  const wasFighting = useRef(!!fight);
  // A fight's order appears at the top, which may be far above the button that started it.
  useLayoutEffect(() => {
    if (fight && !wasFighting.current) document.querySelector(".contents > *")?.scrollIntoView();
    wasFighting.current = !!fight;
  });
  const isLong = seats.party.value.length > LONG_LIST;
  const drawn = useFirstFew(seats.party.value, SCREENFUL);
  const shown = isLong && search ? drawn.filter(({ name }) => matches(name, search)) : drawn;
  const isGm = !seats.plays.value;
  const addMonster = isGm && (
    <a class="button quiet" href="#/monsters">
      <Icon name="plus" /> Add a monster
    </a>
  );
  const monsters = shown.filter(({ monster }) => monster);
  const townsfolk = shown.filter((sheet) => sheet.townsfolk);
  if (!seats.all.value.length && !fight) {
    const actions = (
      <>
        {addMonster}
        <Button class="primary big" icon="plus" onClick={() => openDialog(<NewCharacterDialog />)}>
          New character
        </Button>
      </>
    );
    return (
      <Screen title={titleOf(campaign.state.value)} corner={<CampaignUndo />} actions={actions}>
        <Empty icon="people" title="Nobody here yet">
          Add the people at your table, and see everyone’s health, Fear and Focus at a glance.
        </Empty>
        <HostButton />
      </Screen>
    );
  }
  return (
    <Screen
      class="wide party"
      title={titleOf(campaign.state.value)}
      corner={<CampaignUndo />}
      actions={isGm && <PartyActions />}
    >
      {fight && <FightPanel fight={fight} />}
      {isLong && <SearchBox label="Find by name" text={search} onInput={setSearch} />}
      {isLong && !shown.length && <p class="aside">Nobody goes by that name.</p>}
      <Members title="Characters" sheets={shown.filter(isPlayed)}>
        <Button class="quiet" icon="plus" onClick={() => openDialog(<NewCharacterDialog />)}>
          New character
        </Button>
      </Members>
      {(isGm || monsters.length > 0) && (
        <Members title="Monsters" sheets={monsters}>
          {addMonster}
        </Members>
      )}
      {townsfolk.length > 0 && <Members title="Townsfolk" sheets={townsfolk} />}
      <Offstage />
      <HostButton />
    </Screen>
  );
}
