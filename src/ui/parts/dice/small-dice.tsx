import type { JSX } from "preact";
import { Die, type ShownDie } from "./die.tsx";

export const plainDice = (faces: readonly number[]): ShownDie[] => faces.map((face) => ({ kind: "base", face }));

export const SmallDice = ({ dice }: { dice: readonly ShownDie[] }): JSX.Element => (
  <span class="small-dice">
    {dice.map((die, index) => (
      <Die key={index} {...die} />
    ))}
  </span>
);
