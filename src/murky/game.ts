import { advance, isBetweenTurns, start } from "./engine.ts";
import type { GameEvent, State } from "./steps.ts";

/** All that is stored of a game. Everything else comes from replaying it. */
export interface Game {
  readonly gentler: boolean;
  /** A character for each die ("1" to "6") and each `Choice`, in order. */
  readonly answers: string;
}

/** One answer and what came of it. */
export interface Beat {
  /** 0 while the investigator is being rolled. */
  turn: number;
  before: State;
  answer: string;
  events: GameEvent[];
  after: State;
}

interface Replayed {
  state: State;
  turn: number;
}

/** A stored game is replayed to check it, and then wanted again at once to show it. */
const replayed = new WeakMap<Game, Replayed>();

/** Throws a RangeError if an answer is illegal, as do `beatsOf` and `withAnswers`. */
export function replay(game: Game): Replayed {
  const known = replayed.get(game);
  if (known) return known;
  let state = start(game.gentler);
  let turn = 0;
  for (const answer of game.answers) {
    if (isBetweenTurns(state)) turn++;
    state = advance(state, answer);
  }
  replayed.set(game, { state, turn });
  return { state, turn };
}

export function beatsOf({ gentler, answers }: Game): Beat[] {
  let after = start(gentler);
  let turn = 0;
  return Array.from(answers, (answer) => {
    const before = after;
    const events: GameEvent[] = [];
    if (isBetweenTurns(before)) turn++;
    after = advance(before, answer, events);
    return { turn, before, answer, events, after };
  });
}

export function isLegal(game: Game): boolean {
  try {
    replay(game);
    return true;
  } catch {
    return false;
  }
}

export function withAnswers<Stored extends Game>(game: Stored, answers: string): Stored {
  const longer = { ...game, answers: game.answers + answers };
  replay(longer);
  return longer;
}
