import { askOf } from "./engine.ts";
import { type Game, replay } from "./game.ts";
import { CLASS_NAMES, type Stat } from "./investigator.ts";
import type { Defeat, Ending } from "./steps.ts";

type ClassName = (typeof CLASS_NAMES)[number];

export interface Summary {
  className: ClassName;
  gentler: boolean;
  ending: Ending;
  turns: number;
}

interface Tally {
  games: number;
  wins: number;
  /** In turns. */
  longestRun: number;
  defeats: Record<Defeat, number>;
}

interface GameRecord extends Tally {
  byClass: Record<ClassName, Tally>;
}

/** Null while the game is unfinished. */
export function summaryOf(game: Game): Summary | null {
  const { state, turn } = replay(game);
  const ask = askOf(state);
  if (ask.kind !== "nothing") return null;
  const className = CLASS_NAMES[state.investigator.classStat as Stat];
  return { className, gentler: game.gentler, ending: ask.ending, turns: turn };
}

function tallyOf(summaries: readonly Summary[]): Tally {
  const endings = { won: 0, Wounded: 0, Traumatized: 0, Horrified: 0, overwhelmed: 0 };
  let longestRun = 0;
  for (const { ending, turns } of summaries) {
    endings[ending]++;
    longestRun = Math.max(longestRun, turns);
  }
  const { won, ...defeats } = endings;
  return { games: summaries.length, wins: won, longestRun, defeats };
}

export function recordOf(summaries: readonly Summary[]): GameRecord {
  const byClass = CLASS_NAMES.map((name) => [name, tallyOf(summaries.filter(({ className }) => className === name))]);
  return { ...tallyOf(summaries), byClass: Object.fromEntries(byClass) };
}
