import { type Comparison, compareWithBest, seedOfDay } from "../../../murky/best-play.ts";
import { askOf } from "../../../murky/engine.ts";
import { replay } from "../../../murky/game.ts";
import type { NamedGame } from "../../../murky/persona.ts";
import { type Review, reviewOf } from "../../../murky/review.ts";
import { type OptionChance, optionChances, winChance } from "../../../murky/solver.ts";

export interface Chances {
  game: NamedGame;
  chance: number;
  options: OptionChance[];
  /** Only for a finished game. */
  review?: Review;
  /** Only for a finished try at a day's county. */
  comparison?: Comparison;
}

/** A game to weigh, or a day whose seed is wanted. */
export type Question = NamedGame | number;
export type Reply = Chances | { tried: number } | { seed: number };

const reply = (message: Reply): void => postMessage(message);

function chancesOf(game: NamedGame): Chances {
  const { state } = replay(game);
  const chances = { game, chance: winChance(state), options: optionChances(state) };
  if (askOf(state).kind !== "nothing") return chances;
  return { ...chances, review: reviewOf(game), comparison: game.daily && compareWithBest(game, game.daily.seed) };
}

addEventListener("message", ({ data }: MessageEvent<Question>) =>
  reply(typeof data === "number" ? { seed: seedOfDay(data, (tried) => reply({ tried })) } : chancesOf(data)),
);
