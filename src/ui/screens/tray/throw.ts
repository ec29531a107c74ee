import { goneMessage } from "../../../campaign/rolls.ts";
import { MAX_FEAR } from "../../../small-towns/test.ts";
import type { App } from "../../../state/app.ts";
import type { Point } from "../../../tumble/placement.ts";
import { isDoubleTap } from "../../kit/double-tap.ts";
import { toast } from "../../kit/toast.tsx";
import { getDice } from "../../parts/dice/dice-source.tsx";
import { shownDice } from "../../parts/dice/die.tsx";
import { throwDice } from "../../parts/dice/throw-dice.ts";

let isSaving = false;

export async function throwTest(
  app: App,
  event: Event,
  how: { facingFear?: boolean; velocity?: Point } = {},
): Promise<void> {
  const { campaign, seats, nextRoll, prefs } = app;
  if (isDoubleTap(event) || isSaving) return;
  const sheet = seats.selected.value;
  if (sheet.level === "Gone") return toast(goneMessage(sheet));
  const { facingFear, velocity } = how;
  const { focusCount, aim, ...choices } = nextRoll.setup.value;
  const typed = prefs.value.ownDice;
  isSaving = true;
  try {
    // Spare Fear dice cover any Fear that is added between this tap and its save.
    const dice = await getDice(app, sheet.name, 2, facingFear ? 0 : focusCount, typed ? sheet.fear : MAX_FEAR);
    if (!dice) return;
    const purpose = facingFear ? { facingFear } : { aim };
    const save = (): Promise<boolean> =>
      campaign.act({ type: "roll", sheet: sheet.id, ...dice, ...choices, ...purpose, typed });
    const saving = typed
      ? save()
      : throwDice(shownDice({ ...dice, fearDice: dice.fearDice.slice(0, sheet.fear) }), save, { velocity });
    nextRoll.reset();
    await saving;
  } finally {
    isSaving = false;
  }
}
