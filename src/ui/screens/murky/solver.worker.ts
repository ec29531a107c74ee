import { askOf } from "../../../murky/engine.ts";
import { type Game, replay } from "../../../murky/game.ts";
import { type Review, reviewOf } from "../../../murky/review.ts";
import { type OptionChance, optionChances, winChance } from "../../../murky/solver.ts";

export interface Chances {
  game: Game;
  chance: number;
  options: OptionChance[];
  /** Only for a finished game. */
  review?: Review;
}

addEventListener("message", ({ data: game }: MessageEvent<Game>) => {
  const { state } = replay(game);
  const review = askOf(state).kind === "nothing" ? reviewOf(game) : undefined;
  postMessage({ game, chance: winChance(state), options: optionChances(state), review } satisfies Chances);
});
