import { rollDie } from "../../../dice/roll.ts";
import type { Dice } from "../../../small-towns/test.ts";
import type { App } from "../../../state/app.ts";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { lazy } from "../../kit/lazy.tsx";
import type { DieKind, DieWanted } from "./die.tsx";

const Keypad = lazy(() => import("./keypad.tsx"), "Keypad");

/** Rolled by the app, or entered by a player who uses their own dice. Nothing if they back out. */
export async function getFaces({ prefs }: App, title: string, wanted: DieWanted[]): Promise<number[] | undefined> {
  if (!prefs.value.ownDice || !wanted.length) return wanted.map(({ sides }) => rollDie(sides));
  return new Promise((resolve) => openDialog(<Keypad title={title} wanted={wanted} onDone={resolve} />));
}

export async function getDice(
  app: App,
  title: string,
  base: number,
  focus: number,
  fear: number,
): Promise<Dice | undefined> {
  const some = (kind: DieKind, length: number): DieWanted[] => Array.from({ length }, () => ({ kind }));
  const faces = await getFaces(app, title, [...some("base", base), ...some("focus", focus), ...some("fear", fear)]);
  return (
    faces && {
      base: faces.slice(0, base),
      focusDice: faces.slice(base, base + focus),
      fearDice: faces.slice(base + focus),
    }
  );
}
