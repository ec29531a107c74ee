import type { JSX } from "preact";
import type { Dice } from "../../../small-towns/test.ts";

import "./die.css";

export type DieKind = "base" | "focus" | "fear";

export interface ShownDie {
  kind: DieKind;
  face: number;
}

export interface DieWanted {
  kind: DieKind;
  sides?: number;
  /** What the keypad says this die is for. */
  purpose?: string;
}

export const DIE_NAMES: Record<DieKind, string> = { base: "Die", focus: "Focus die", fear: "Fear die" };

/** Places on a three-by-three grid. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** Round, diamond and cross pips tell the kinds apart without colour. */
const PIP_SHAPES: Record<DieKind, string> = {
  base: "m-2.3 0a2.3 2.3 0 1 0 4.6 0 2.3 2.3 0 1 0-4.6 0",
  focus: "m0-3 3 3-3 3-3-3z",
  fear: "m-1.6-1.6 3.2 3.2m0-3.2-3.2 3.2",
};

const facePath = (kind: DieKind, face: number, row: number): string =>
  [...(PIPS[face - 1] ?? "")]
    .map((place) => `M${6 + (+place % 3) * 6} ${row * 24 + 6 + Math.floor(+place / 3) * 6}${PIP_SHAPES[kind]}`)
    .join("");

/** How many faces a die shows on its way to rest, the last included. */
export const FACES_SHOWN = 4;

/** With `rolling`, the faces passed on the way lie in a strip below the one that lands. */
export function Die({ kind, face, rolling }: ShownDie & { rolling?: boolean }): JSX.Element {
  const strip = Array.from({ length: rolling ? FACES_SHOWN : 1 }, (_, row) => ((face - 1 + row * 5) % 6) + 1);
  return (
    <span class={`die ${kind}`} role="img" aria-label={`${DIE_NAMES[kind]} ${face}`}>
      <svg viewBox={`0 0 24 ${24 * strip.length}`} aria-hidden="true">
        <path d={strip.map((shown, row) => facePath(kind, shown, row)).join("")} />
      </svg>
    </span>
  );
}

export const shownDice = ({ base, focusDice, fearDice }: Dice): ShownDie[] => [
  ...base.map((face): ShownDie => ({ kind: "base", face })),
  ...focusDice.map((face): ShownDie => ({ kind: "focus", face })),
  ...fearDice.map((face): ShownDie => ({ kind: "fear", face })),
];
