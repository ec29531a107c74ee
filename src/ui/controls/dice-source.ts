import { rollDie } from "../../dice/roll.ts";
import type { Dice } from "../../small-towns/test.ts";
import { prefs } from "../../storage/current.ts";
import { withLater } from "../shell/later.ts";
import type { DieKind } from "./die.tsx";

export interface DieWanted {
  kind: DieKind;
  sides?: number;
  /** What the keypad says this die is for. */
  purpose?: string;
}

/** Rolled by the app, or entered by a player who uses their own dice. Nothing if they back out. */
export async function getFaces(title: string, wanted: DieWanted[]): Promise<number[] | undefined> {
  if (!prefs.value.ownDice || !wanted.length) return wanted.map(({ sides }) => rollDie(sides));
  return withLater(({ askKeypad }) => askKeypad(title, wanted));
}

export async function getDice(title: string, base: number, focus: number, fear: number): Promise<Dice | undefined> {
  const some = (kind: DieKind, length: number): DieWanted[] => Array.from({ length }, () => ({ kind }));
  const faces = await getFaces(title, [...some("base", base), ...some("focus", focus), ...some("fear", fear)]);
  return (
    faces && {
      base: faces.slice(0, base),
      focusDice: faces.slice(base, base + focus),
      fearDice: faces.slice(base + focus),
    }
  );
}
