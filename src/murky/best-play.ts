import { dealtFace, hashOf } from "../dice/dealt.ts";
import { dealer } from "./daily.ts";
import { advance, askOf, isBetweenTurns, start } from "./engine.ts";
import { beatsOf, type Game } from "./game.ts";
import { summaryOf } from "./record.ts";
import { bestChoices } from "./solver.ts";
import { STATUS_SETS, stageKey } from "./state-keys.ts";
import type { Choice, State } from "./steps.ts";

/** Best play wins each day's county within this many turns. */
const DAILY_TURNS = 60;

/** The game that best play makes of a seed's dice, without seeing them coming. It stops after `DAILY_TURNS`. */
export function bestPlay(seed: number): Game {
  const deal = dealer(seed);
  let [state, answers, turn] = [start(false), "", 0];
  while (askOf(state).kind !== "nothing" && !(isBetweenTurns(state) && turn++ === DAILY_TURNS)) {
    const answer = bestChoices(state)[0] ?? `${deal(state)}`;
    answers += answer;
    state = advance(state, answer);
  }
  return { gentler: false, answers };
}

/** Whether any choices at all would win in time. This rules out most seeds far sooner than the solver could. */
function canBeWon(seed: number): boolean {
  let reached = new Map([[0, start(false)]]);
  function winsThisTurn(state: State, turn: number, place: number): boolean {
    const ask = askOf(state);
    if (ask.kind === "nothing") return ask.ending === "won";
    if (ask.kind === "choice") return ask.options.some((choice) => winsThisTurn(advance(state, choice), turn, place));
    if (!place || !isBetweenTurns(state)) {
      return winsThisTurn(advance(state, `${dealtFace(seed, turn, place)}`), turn, place + 1);
    }
    reached.set(stageKey(state.investigator) * STATUS_SETS + state.investigator.statuses, state);
    return false;
  }
  for (let turn = 0; turn <= DAILY_TURNS; turn++) {
    const starts = [...reached.values()];
    reached = new Map();
    if (starts.some((state) => winsThisTurn(state, turn, 0))) return true;
  }
  return false;
}

/** The first of a day's seeds that best play wins. `onTry` hears how many have been tried. */
export function seedOfDay(day: number, onTry?: (count: number) => void): number {
  for (let count = 1; ; count++) {
    onTry?.(count);
    const seed = hashOf([day, count]);
    if (canBeWon(seed) && summaryOf(bestPlay(seed))?.ending === "won") return seed;
  }
}

export interface Comparison {
  best: Game;
  /** The first choice that differed. Absent if none did. */
  parting?: { turn: number; chosen: Choice; instead: Choice; wasAsGood: boolean };
}

/** Sets a game beside what best play made of the same seed. */
export function compareWithBest(game: Game, seed: number): Comparison {
  const best = bestPlay(seed);
  const index = [...best.answers].findIndex((answer, at) => answer !== game.answers[at]);
  const beat = beatsOf(game)[index];
  if (!beat || askOf(beat.before).kind !== "choice") return { best };
  const [chosen, instead] = [beat.answer, best.answers[index]] as [Choice, Choice];
  return { best, parting: { turn: beat.turn, chosen, instead, wasAsGood: bestChoices(beat.before).includes(chosen) } };
}
