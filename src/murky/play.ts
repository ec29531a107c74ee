import { advance, askOf, isBetweenTurns, start } from "./engine.ts";
import type { Choice, State } from "./steps.ts";

// Each helper returns only the new answers, to be added with `withAnswers`.

/** Gives the face of the die that a state asks for. */
export type Die = (state: State) => number;

/** Play stops for a Search, a choice, each die of a Conflict, and the end. */
export const waitsForPlayer = (state: State): boolean =>
  askOf(state).kind !== "die" || isBetweenTurns(state) || askOf(state).purpose === "round";

/** Gives one answer, then rolls until play waits for the player. */
function playFrom(from: State, first: string, die: Die): { answers: string; state: State } {
  let answers = first;
  let state = advance(from, first);
  while (!waitsForPlayer(state)) {
    const face = String(die(state));
    answers += face;
    state = advance(state, face);
  }
  return { answers, state };
}

/** Plays a turn, or what remains of one left half-rolled, stopping early for a choice or a Conflict. */
export const search = (state: State, die: Die): string => playFrom(state, String(die(state)), die).answers;

export const rollInvestigator = (die: Die): string => search(start(false), die);

/** The choice, and the dice that follow from it. */
export const decide = (state: State, choice: Choice, die: Die): string => playFrom(state, choice, die).answers;

/** Plays on through uneventful turns: those with no choice, no Conflict and no change to the investigator. */
export function searchUntilEventful(from: State, die: Die): string {
  let allAnswers = "";
  for (let before = from; ; ) {
    const { answers, state } = playFrom(before, String(die(before)), die);
    allAnswers += answers;
    if (state.investigator !== from.investigator || !isBetweenTurns(state)) return allAnswers;
    before = state;
  }
}
