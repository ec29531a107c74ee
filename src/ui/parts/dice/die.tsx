import type { JSX } from "preact";
import type { Dice } from "../../../small-towns/test.ts";

import "./die.css";

export type DieKind = "base" | "focus" | "fear";

export interface ShownDie {
  kind: DieKind;
  face: number;
}

export interface FeltDie extends ShownDie {
  /** Six unless given. */
  sides?: number;
  /** It does not count. */
  dimmed?: boolean;
  /** The color of its owner, where several people's dice share the felt. */
  ring?: string;
}

export const nameOfDie = ({ kind, face, sides = 6 }: FeltDie): string =>
  `${sides === 6 ? DIE_NAMES[kind] : `d${sides}`} ${face}`;

export interface DieWanted {
  kind: DieKind;
  sides?: number;
  /** What the keypad says this die is for. */
  purpose?: string;
}

export const DIE_NAMES: Record<DieKind, string> = { base: "Die", focus: "Focus die", fear: "Fear die" };

/** Places on a three-by-three grid. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** Round, diamond and cross pips tell the kinds apart without color. */
const PIP_SHAPES: Record<DieKind, string> = {
  base: "m-2.3 0a2.3 2.3 0 1 0 4.6 0 2.3 2.3 0 1 0-4.6 0",
  focus: "m0-2.8 2.8 2.8-2.8 2.8-2.8-2.8z",
  fear: "m-1.4-1.4 2.8 2.8m0-2.8-2.8 2.8",
};

/** The pips of a face 24 units wide. */
export const pipsPath = (kind: DieKind, face: number): string =>
  [...(PIPS[face - 1] ?? "")]
    .map((place) => `M${6 + (+place % 3) * 6} ${6 + Math.floor(+place / 3) * 6}${PIP_SHAPES[kind]}`)
    .join("");

/** A die drawn flat, for lists and keys. */
export const Die = (die: ShownDie): JSX.Element => (
  <span class={`die ${die.kind}`} role="img" aria-label={nameOfDie(die)}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={pipsPath(die.kind, die.face)} />
    </svg>
  </span>
);

export const shownDice = ({ base, focusDice, fearDice }: Dice): ShownDie[] => [
  ...base.map((face): ShownDie => ({ kind: "base", face })),
  ...focusDice.map((face): ShownDie => ({ kind: "focus", face })),
  ...fearDice.map((face): ShownDie => ({ kind: "fear", face })),
];
