import { goneMessage } from "../../../campaign/rolls.ts";
import { MAX_FEAR } from "../../../small-towns/test.ts";
import type { App } from "../../../state/app.ts";
import { isDoubleTap } from "../../kit/double-tap.ts";
import { toast } from "../../kit/toast.tsx";
import { getDice } from "../../parts/dice/dice-source.tsx";
import { type Direction, throwing } from "../../parts/dice/tumble.ts";

let inTheAir = false;

export async function throwTest(
  app: App,
  event: Event,
  how: { facingFear?: boolean; toward?: Direction } = {},
): Promise<void> {
  const { campaign, seats, nextRoll, prefs } = app;
  if (isDoubleTap(event) || inTheAir) return;
  const sheet = seats.selected.value;
  if (sheet.level === "Gone") return toast(goneMessage(sheet));
  const { facingFear, toward } = how;
  const { focusCount, aim, ...choices } = nextRoll.setup.value;
  const typed = prefs.value.ownDice;
  inTheAir = true;
  try {
    // Spare Fear dice cover any Fear that is added between this tap and its save.
    const dice = await getDice(app, sheet.name, 2, facingFear ? 0 : focusCount, typed ? sheet.fear : MAX_FEAR);
    if (!dice) return;
    const purpose = facingFear ? { facingFear } : { aim };
    const saving = throwing(
      app,
      () => campaign.act({ type: "roll", sheet: sheet.id, ...dice, ...choices, ...purpose, typed }),
      toward,
    );
    nextRoll.reset();
    await saving;
  } finally {
    inTheAir = false;
  }
}
