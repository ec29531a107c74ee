import { goneMessage } from "../../campaign/rolls.ts";
import { MAX_FEAR } from "../../small-towns/test.ts";
import { act, prefs } from "../../storage/current.ts";
import { getDice } from "../controls/dice-source.ts";
import { isDoubleTap } from "../controls/double-tap.ts";
import { toast } from "../controls/toast.tsx";
import { type Direction, throwing } from "../controls/tumble.ts";
import { selected } from "../seats.ts";
import { resetSetup, setup } from "./setup.ts";

let inTheAir = false;

export async function throwTest(event: Event, how: { facingFear?: boolean; toward?: Direction } = {}): Promise<void> {
  if (isDoubleTap(event) || inTheAir) return;
  const sheet = selected.value;
  if (sheet.level === "Gone") return toast(goneMessage(sheet));
  const { facingFear, toward } = how;
  const { focusCount, aim, ...choices } = setup.value;
  const typed = prefs.value.ownDice;
  inTheAir = true;
  try {
    // Spare Fear dice cover any Fear that is added between this tap and its save.
    const dice = await getDice(sheet.name, 2, facingFear ? 0 : focusCount, typed ? sheet.fear : MAX_FEAR);
    if (!dice) return;
    const purpose = facingFear ? { facingFear } : { aim };
    const saving = throwing(
      () => act({ type: "roll", sheet: sheet.id, ...dice, ...choices, ...purpose, typed }),
      toward,
    );
    resetSetup();
    await saving;
  } finally {
    inTheAir = false;
  }
}
