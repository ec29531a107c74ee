import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { findSheet, titleOf } from "../../campaign/campaign-state.ts";
import { hasSpentFocus } from "../../campaign/trackers.ts";
import { FOCUSES } from "../../small-towns/focus.ts";
import { type Sheet, usableFocus } from "../../small-towns/sheet.ts";
import { act, table } from "../../storage/current.ts";
import { openNewCharacter } from "../card/new-character.tsx";
import { Button } from "../controls/button.tsx";
import { openDialog } from "../controls/dialog.tsx";
import { Icon } from "../controls/icon.tsx";
import { Empty, Screen, TableUndo } from "../controls/screen.tsx";
import { matches, SearchBox } from "../controls/search.tsx";
import { toast } from "../controls/toast.tsx";
import { useFirstFew } from "../controls/use-first-few.ts";
import { FightPanel } from "../fight/fight-panel.tsx";
import { InitiativeDialog } from "../fight/initiative-dialog.tsx";
import { NextTurn } from "../fight/on-the-felt.tsx";
import { party, takeToTray } from "../seats.ts";
import { BackupReminder } from "../settings/reminder.tsx";
import { giveBackToAll, openNerve } from "../trackers/nerve-dialog.tsx";
import { FearTracker, FocusPips, HealthTracker } from "../trackers/trackers.tsx";
import { ScareDialog } from "./scare-dialog.tsx";
import "./party.css";

/** Above this, finding a name is quicker than scrolling to it. */
const LONG_LIST = 8;
const SCREENFUL = 6;

/** Memoised, so that one tap redraws one sheet however many there are. */
const Member = ({ sheet }: { sheet: Sheet }): JSX.Element =>
  useMemo(
    () => (
      <li class={`panel member ${sheet.kind}`}>
        <a href={`#/sheet/${sheet.id}`}>
          <b dir="auto">{sheet.name}</b> <small>{sheet.kind}</small>
        </a>
        <Button class="focuses" onClick={() => openNerve(sheet.id)}>
          {FOCUSES.map((focus) => (
            <span key={focus}>
              {focus} {sheet.ratings[focus] > 0 && <FocusPips sheet={sheet} focus={focus} />}
              <span class="unseen">{usableFocus(sheet, focus)},</span>{" "}
            </span>
          ))}
          <span class="unseen">{sheet.name}</span>
        </Button>
        <FearTracker sheet={sheet} among />
        <HealthTracker sheet={sheet} among />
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
  children: JSX.Element;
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

function TableActions(): JSX.Element {
  const { fight } = table.value;
  return (
    <>
      <Button onClick={() => openDialog(<ScareDialog />)}>Scare or calm</Button>
      <Button
        off={!party.value.some(hasSpentFocus)}
        onClick={async () => (await act(giveBackToAll())) && toast("Everyone has their Focus dice back.")}
      >
        Give back Focus
      </Button>
      {fight ? (
        <div class="chips turn-taking">
          <Button class="primary" hint="on the tray" onClick={() => takeToTray(fight.turn)}>
            {findSheet(table.value, fight.turn)?.name} acts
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
  const [search, setSearch] = useState("");
  const { fight } = table.value;
  const wasFighting = useRef(!!fight);
  // A fight's order appears at the top, which may be far above the button that started it.
  useLayoutEffect(() => {
    if (fight && !wasFighting.current) document.querySelector(".contents > *")?.scrollIntoView();
    wasFighting.current = !!fight;
  });
  const isLong = party.value.length > LONG_LIST;
  const drawn = useFirstFew(party.value, SCREENFUL);
  const shown = isLong && search ? drawn.filter(({ name }) => matches(name, search)) : drawn;
  const addMonster = (
    <a class="button quiet" href="#/monsters">
      <Icon name="plus" /> Add a monster
    </a>
  );
  if (!party.value.length && !fight) {
    const actions = (
      <>
        {addMonster}
        <Button class="primary big" icon="plus" onClick={openNewCharacter}>
          New character
        </Button>
      </>
    );
    return (
      <Screen title={titleOf(table.value)} corner={<TableUndo />} actions={actions}>
        <Empty icon="people" title="Nobody here yet">
          Add the people at your table, and see everyone’s health, Fear and Focus at a glance.
        </Empty>
      </Screen>
    );
  }
  return (
    <Screen class="wide party" title={titleOf(table.value)} corner={<TableUndo />} actions={<TableActions />}>
      {fight && <FightPanel fight={fight} />}
      {isLong && <SearchBox label="Find by name" text={search} onInput={setSearch} />}
      {isLong && !shown.length && <p class="aside">Nobody goes by that name.</p>}
      <Members title="Characters" sheets={shown.filter(({ monster }) => !monster)}>
        <Button class="quiet" icon="plus" onClick={openNewCharacter}>
          New character
        </Button>
      </Members>
      <Members title="Monsters" sheets={shown.filter(({ monster }) => monster)}>
        {addMonster}
      </Members>
      <BackupReminder />
    </Screen>
  );
}
