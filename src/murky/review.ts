import { askOf } from "./engine.ts";
import { beatsOf, type Game } from "./game.ts";
import { waitsForPlayer } from "./play.ts";
import { bestChoices, type OptionChance, optionChances, winChance } from "./solver.ts";
import type { Choice } from "./steps.ts";

interface Mistake {
  turn: number;
  chosen: OptionChance;
  best: OptionChance;
  /** The chance of winning that was given up. */
  cost: number;
}

export interface Review {
  /** Every figure that the player was shown, in order, from the new investigator's to the last. */
  shown: { turn: number; chance: number }[];
  /** For each choice, whether it was a best one. */
  wasBest: boolean[];
  /** Null if every choice was a best one. */
  costliest: Mistake | null;
}

/** A game that was `typed` stopped at every die, and showed a figure there too. */
export function reviewOf(game: Game & { typed?: boolean }): Review {
  const beats = beatsOf(game);
  const shown = beats
    .filter(({ turn, after }) => waitsForPlayer(after) || (game.typed && turn))
    .map(({ turn, after }) => ({ turn, chance: winChance(after) }));
  const wasBest: boolean[] = [];
  let costliest: Mistake | null = null;
  for (const { turn, before, answer, after } of beats) {
    if (askOf(before).kind !== "choice") continue;
    const chosen = { choice: answer as Choice, chance: winChance(after) };
    wasBest.push(bestChoices(before).includes(chosen.choice));
    for (const best of wasBest.at(-1) ? [] : optionChances(before)) {
      const cost = best.chance - chosen.chance;
      if (cost > (costliest?.cost ?? 0)) costliest = { turn, chosen, best, cost };
    }
  }
  return { shown, wasBest, costliest };
}
