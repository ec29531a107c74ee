import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { beforeRoll, diceThrown } from "../../../campaign/amend.ts";
import { findSheet, type Roll, sheetOf } from "../../../campaign/campaign-state.ts";
import { GUEST, type Sheet } from "../../../small-towns/sheet.ts";
import { MAX_FEAR } from "../../../small-towns/test.ts";
import type { Setup } from "../../../state/next-roll.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { Choice, Stepper } from "../../kit/forms.tsx";
import { diceCount } from "../../kit/words.ts";
import { getDice } from "../../parts/dice/dice-source.tsx";
import { FocusChoices, SpecialtyChoices } from "../../parts/sheets/choices.tsx";
import { useApp } from "../../parts/use-app.ts";
import { ModifierStepper } from "./modifier-dialog.tsx";

export function AmendDialog({ roll }: { roll: Roll }): JSX.Element {
  const app = useApp();
  const { campaign, seats, nextRoll, prefs } = app;
  const [before] = useState(() => beforeRoll(campaign.state.value, roll));
  const [who, setWho] = useState({ id: roll.sheet, fear: roll.fearDice.length });
  const [wished, setWished] = useState<Setup>({ ...roll, focusCount: roll.focusDice.length });
  const sheet: Sheet = { ...(findSheet(before, who.id) ?? GUEST), fear: who.fear };
  const chosen = nextRoll.allowed(sheet, wished);
  const onChoose = (changes: Partial<Setup>): void => setWished({ ...chosen, ...changes });
  const thrown = diceThrown(roll);
  const missingFocus = Math.max(0, chosen.focusCount - thrown.focusDice.length);
  const missingFear = Math.max(0, sheet.fear - thrown.fearDice.length);
  const missing = missingFocus + missingFear;

  async function amend(): Promise<void> {
    const dice = await getDice(app, sheet.name, 0, missingFocus, missingFear);
    if (!dice) return;
    const typed = prefs.value.ownDice && missing > 0;
    const action = { type: "amend", roll: roll.id, sheet: sheet.id, fear: sheet.fear, typed } as const;
    if (await closeAfter(campaign.act({ ...action, ...chosen, ...dice }))) seats.select(sheet.id);
  }

  const candidates = seats.everyone.value.filter(
    ({ id, level }) => level !== "Gone" && id !== roll.aim?.target && findSheet(before, id),
  );
  const actions = (
    <Button
      class="primary"
      hint={missing ? `rolls ${diceCount(missing, "more ")}` : "with the same dice"}
      onClick={amend}
    >
      Amend the roll
    </Button>
  );
  return (
    <Dialog title="What did we miss?" actions={actions}>
      <Choice
        label="Who rolled"
        options={candidates.map(({ id }) => id)}
        value={sheet.id}
        nameOf={(id) => sheetOf(before, id).name}
        onChoose={(id) => setWho({ id, fear: sheetOf(before, id).fear })}
      />
      <div class="chips">{!roll.facingFear && <FocusChoices sheet={sheet} setup={chosen} onChoose={onChoose} />}</div>
      <div class="chips">
        <SpecialtyChoices sheet={sheet} setup={chosen} onChoose={onChoose} />
      </div>
      <ModifierStepper value={chosen.modifier} onSet={(modifier) => onChoose({ modifier })} />
      <Stepper
        label="Fear held"
        value={who.fear}
        most={MAX_FEAR}
        onStep={(by) => setWho({ ...who, fear: who.fear + by })}
      />
      {chosen.focusCount < wished.focusCount && (
        <p class="aside">
          {sheet.name} cannot use that many {wished.focus} dice, so the extra ones are dropped.
        </p>
      )}
    </Dialog>
  );
}
