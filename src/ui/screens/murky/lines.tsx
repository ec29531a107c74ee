import type { ComponentChildren, JSX } from "preact";
import { STAT_NAMES } from "../../../murky/investigator.ts";
import type { Line, Turn } from "../../../murky/narration.ts";
import { plainDice, SmallDice } from "../../parts/dice/small-dice.tsx";
import "./lines.css";

/** Dice that only point the way share a row with the line that they lead to. */
function rowsOf(lines: readonly Line[]): Line[][] {
  const rows: Line[][] = [];
  for (const line of lines) {
    const row = rows.at(-1);
    const last = row?.at(-1);
    if (row && last && !last.text && !last.round && !line.round && row.length < 2) row.push(line);
    else rows.push([line]);
  }
  return rows;
}

const readingOf = ({ round, reading, die }: Line): string =>
  round && die ? `${STAT_NAMES[round.stat]} ${round.total - die} + ${die} = ${round.total}: ${reading}` : reading;

interface TurnProps {
  turn: Turn;
  number: number;
  children?: ComponentChildren;
}

export const TurnLines = ({ turn, number, children }: TurnProps): JSX.Element => (
  <div class="turn">
    <small>{number ? `Turn ${number}` : "The investigator"}</small>
    {rowsOf(turn.lines).map((row, index) => (
      <div key={index} class={`line ${row.at(-1)?.tone}-news`}>
        <SmallDice dice={plainDice(row.flatMap(({ die }) => die ?? []))} />
        <p>
          <small>{row.map(readingOf).join(number ? " › " : ", ")}</small> {row.at(-1)?.text}
        </p>
      </div>
    ))}
    {children}
  </div>
);
