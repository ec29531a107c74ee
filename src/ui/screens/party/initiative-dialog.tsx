import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isPlayed, type Sheet } from "../../../small-towns/sheet.ts";
import { INITIATIVE_FOCUSES, MAX_CALLED_INITIATIVE } from "../../../small-towns/terms.ts";
import { PLAIN_SETUP } from "../../../state/next-roll.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter, closeDialog, openDialog } from "../../kit/dialog-stack.tsx";
import { isDoubleTap } from "../../kit/double-tap.ts";
import { Problem } from "../../kit/forms.tsx";
import { GmCover } from "../../parts/gm-cover.tsx";
import { AskButton } from "../../parts/group/ask-button.tsx";
import { EntrantList, useEntrants } from "../../parts/group/entrants.tsx";
import { joinFight } from "../../parts/group/join-fight.ts";
import { isHosting } from "../../parts/live-table.tsx";
import { FocusChoices } from "../../parts/sheets/choices.tsx";
import { MonsterPicker } from "../../parts/sheets/monster-picker.tsx";
import { useApp } from "../../parts/use-app.ts";

/** Above this, a GM picks who is in rather than who is out. */
const SMALL_PARTY = 8;

/** Nothing for an empty field, and NaN for anything but a whole number in range. */
function readCalled(typed = ""): number | undefined {
  const text = typed.normalize("NFKC").replace(/[−–]/, "-").trim();
  if (!text) return;
  return /^[-+]?\d+$/.test(text) && Math.abs(Number(text)) <= MAX_CALLED_INITIATIVE ? Number(text) : Number.NaN;
}

export function InitiativeDialog(): JSX.Element {
  const app = useApp();
  const { campaign, seats } = app;
  const { fight } = campaign.state.value;
  const canJoin = ({ id, level }: Sheet): boolean =>
    level !== "Gone" && !fight?.order.some(({ sheet }) => sheet === id);
  const [onStage, offstage] = [
    seats.everyone.value.filter(canJoin),
    seats.all.value.filter((sheet) => sheet.offstage && canJoin(sheet)),
  ];
  const usual = seats.party.value.filter(({ townsfolk }) => !townsfolk).map(({ id }) => id);
  const entrants = useEntrants([...onStage, ...offstage], fight || usual.length > SMALL_PARTY ? [] : usual);
  const [typed, setTyped] = useState(new Map<string, string>());
  const joining = entrants.chosen.map((one) => ({ ...one, called: readCalled(typed.get(one.sheet.id)) }));
  const isMistyped = joining.some(({ called }) => Number.isNaN(called));

  async function add(monster: Sheet): Promise<void> {
    if (!(await campaign.act({ type: "addSheets", sheets: [monster] }))) return;
    entrants.put(monster.id, PLAIN_SETUP);
    closeDialog();
  }
  const sheets = joining.flatMap(({ sheet, called }) =>
    isPlayed(sheet) && sheet.kind !== "guest" && called === undefined ? sheet.id : [],
  );
  const fighters = joining.map(({ sheet, setup, called }) => ({
    sheet: sheet.id,
    focus: INITIATIVE_FOCUSES.find((one) => one === setup.focus),
    focusCount: setup.focusCount,
    called,
  }));
  const canAsk = isHosting(app) && sheets.length > 0;
  const picker = (
    <Dialog title="Add a monster">
      <MonsterPicker onPick={add} />
    </Dialog>
  );
  const actions = (
    <>
      <Button onClick={() => openDialog(picker)}>Add a monster</Button>
      <Button
        class={canAsk ? "" : "primary"}
        hint={canAsk ? "on this phone" : `${joining.length} chosen`}
        disabled={!joining.length || isMistyped}
        onClick={(event) => isDoubleTap(event) || closeAfter(joinFight(app, joining))}
      >
        Roll initiative
      </Button>
      {canAsk && <AskButton call={{ sheets, fighters }} disabled={isMistyped} />}
    </>
  );
  const list = (sheets: Sheet[]): JSX.Element => (
    <EntrantList
      sheets={sheets}
      entrants={entrants}
      choices={({ sheet, setup }, onChoose) => (
        <>
          {!typed.get(sheet.id) && (
            <FocusChoices sheet={sheet} setup={setup} focuses={INITIATIVE_FOCUSES} onChoose={onChoose} />
          )}
          <input
            key="called"
            inputMode="numeric"
            placeholder="#"
            aria-label={`${sheet.name}’s called-out initiative`}
            value={typed.get(sheet.id) ?? ""}
            onInput={(event) => setTyped(new Map(typed).set(sheet.id, event.currentTarget.value))}
          />
        </>
      )}
    />
  );
  return (
    <Dialog title={fight ? "Who joins in?" : "Who is in the fight?"} actions={actions}>
      <p class="aside">
        Each rolls 2d6, less their Fear dice. Fight or Run dice may be added, and are spent. For someone who rolls
        elsewhere, type what they call out.
      </p>
      <Problem text={isMistyped ? `An initiative is a whole number, up to ${MAX_CALLED_INITIATIVE}.` : undefined} />
      {list(onStage)}
      {offstage.length > 0 && <GmCover title="Offstage">{list(offstage)}</GmCover>}
    </Dialog>
  );
}
