import { dealer } from "../../src/murky/daily.ts";
import { askOf } from "../../src/murky/engine.ts";
import { replay, withAnswers } from "../../src/murky/game.ts";
import { decide, rollInvestigator, search } from "../../src/murky/play.ts";
import { summaryOf } from "../../src/murky/record.ts";

/** Plays a seed to its end a move at a time, as the screen does. Unless told otherwise it camps, and raises Physical. */
export function playOut(seed, choose = (state) => askOf(state).options[0]) {
  let game = { gentler: false, answers: rollInvestigator(dealer(seed)) };
  while (!summaryOf(game)) {
    const [{ state }, die] = [replay(game), dealer(seed, game)];
    game = withAnswers(game, askOf(state).kind === "choice" ? decide(state, choose(state), die) : search(state, die));
  }
  return game;
}
