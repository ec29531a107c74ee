import type { DiceCanvas, Throw } from "./dice-canvas.ts";
import type { FeltDie } from "./die.tsx";

/** The dice of the felt that is on screen, once they can be drawn. */
export const diceOnScreen: { current?: DiceCanvas } = {};

/** The dice are in the air while the roll is saved, and land only once it is. */
export function throwDice(
  dice: readonly FeltDie[],
  save: () => Promise<boolean>,
  how: Pick<Throw, "velocity" | "only"> = {},
): Promise<boolean> {
  const saved = save();
  diceOnScreen.current?.throw({ dice, saved, ...how });
  return saved;
}
