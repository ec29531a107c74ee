import { advance, askOf, isBetweenTurns, start } from "./engine.ts";
import type { Choice, GameEvent, State } from "./steps.ts";

// Each helper returns only the new answers, to be added with `withAnswers`.

export type Die = () => number;

interface Stretch {
  answers: string;
  state: State;
  events: GameEvent[];
}

/** Gives one answer, then rolls until the turn ends, the game ends or there is a choice to make. */
function playFrom(from: State, first: string, die: Die): Stretch {
  const events: GameEvent[] = [];
  let answers = first;
  let state = advance(from, first, events);
  while (askOf(state).kind === "die" && !isBetweenTurns(state)) {
    const face = String(die());
    answers += face;
    state = advance(state, face, events);
  }
  return { answers, state, events };
}

/** Plays a turn, or what remains of one left half-rolled, stopping early for a choice. */
export const search = (state: State, die: Die): string => playFrom(state, String(die()), die).answers;

export const rollInvestigator = (die: Die): string => search(start(false), die);

/** The choice, and the dice for the rest of its turn. */
export const decide = (state: State, choice: Choice, die: Die): string => playFrom(state, choice, die).answers;

/** Plays on through uneventful turns: those with no choice, no Conflict and no change to the investigator. */
export function searchUntilEventful(from: State, die: Die): string {
  let allAnswers = "";
  for (let before = from; ; ) {
    const { answers, state, events } = playFrom(before, String(die()), die);
    allAnswers += answers;
    const survivedConflict = events.some(({ type }) => type === "tied" || type === "parted");
    if (survivedConflict || state.investigator !== from.investigator || !isBetweenTurns(state)) return allAnswers;
    before = state;
  }
}
