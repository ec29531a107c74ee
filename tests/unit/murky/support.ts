import fc from "fast-check";
import { advance, askOf, start } from "../../../src/murky/engine.ts";
import { replay } from "../../../src/murky/game.ts";
import { CLASS_NAMES, holds, STATS, STATUS_NAMES } from "../../../src/murky/investigator.ts";
import { seeded } from "../../support/seeded.ts";

export const QUICK = { seed: 1313, numRuns: 100 };

/** Answers may be spaced out for reading. */
export const gameOf = (answers, gentler = false) => ({ id: "a", gentler, answers: answers.replaceAll(" ", "") });
export const stateAfter = (answers, gentler = false) => replay(gameOf(answers, gentler)).state;

export const play = (state, answers) => [...gameOf(answers).answers].reduce((at, one) => advance(at, one), state);

export function turnStart({ className = "Hunter", stats = [4, 4, 4], statuses = [], ...rest } = {}) {
  const { step, investigator } = stateAfter("1111");
  const bits = statuses.reduce((all, name) => all | (1 << STATUS_NAMES.indexOf(name)), 0);
  return {
    step,
    investigator: { ...investigator, classStat: CLASS_NAMES.indexOf(className), stats, statuses: bits, ...rest },
  };
}

export const statusesOf = (investigator) =>
  STATS.filter((stat) => holds(investigator, stat)).map((stat) => STATUS_NAMES[stat]);

export function scripted(faces) {
  const left = [...faces.replaceAll(" ", "")];
  return () => Number(left.shift());
}

/** Any legal game, finished or resting at any point. */
export const anyGame = fc
  .tuple(fc.boolean(), fc.integer(), fc.integer({ min: 0, max: 300 }))
  .map(([gentler, seed, length]) => {
    const die = seeded(seed);
    let state = start(gentler);
    let answers = "";
    while (answers.length < length && askOf(state).kind !== "nothing") {
      const answer = state.step.answers[(die() - 1) % state.step.answers.length];
      state = advance(state, answer);
      answers += answer;
    }
    return { id: `${seed}`, gentler, answers };
  });

/** A 6/6/6 Hunter who walks into the Den and rolls three sixes. */
export const QUICK_WIN = "6661 561 666";
