import { diceIn, droppedDice, type Handful, type UnthrownDie } from "../../../dice/handful.ts";
import type { LooseRoll } from "../../../dice/loose.ts";
import { notationOf } from "../../../dice/write-notation.ts";
import type { App } from "../../../state/app.ts";
import { getFaces } from "./dice-source.tsx";
import type { DieKind, DieWanted, FeltDie } from "./die.tsx";

/** A subtracted die looks like a Fear die, which is subtracted too. */
export const kindOf = ({ subtracted }: UnthrownDie): DieKind => (subtracted ? "fear" : "base");

export function feltDice(roll: LooseRoll): FeltDie[] {
  const dropped = droppedDice(roll);
  return roll.dice.map((die, index) => ({
    kind: kindOf(die),
    sides: die.sides,
    face: die.face,
    dimmed: dropped.has(index),
  }));
}

export const wantedFor = (die: UnthrownDie): DieWanted => ({
  kind: kindOf(die),
  sides: die.sides,
  purpose: `d${die.sides}${die.subtracted ? ", subtracted" : ""}`,
});

/** The handful with its faces, not yet saved. Nothing if a player who uses their own dice backs out. */
export async function getLooseRoll(app: App, handful: Handful): Promise<LooseRoll | undefined> {
  const unthrown = diceIn(handful);
  const typed = app.prefs.value.ownDice;
  const faces = await getFaces(app, notationOf(handful), unthrown.map(wantedFor));
  if (!faces) return;
  const dice = unthrown.map((die, index) => ({ ...die, face: faces[index] as number }));
  return { dice, modifier: handful.modifier, typed };
}
