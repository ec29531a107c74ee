import { ROUNDING } from "./cycles.ts";
import { beatsOf, type Game } from "./game.ts";
import { type OptionChance, optionChances, winChance } from "./solver.ts";
import type { Choice } from "./steps.ts";

interface Mistake {
  turn: number;
  chosen: OptionChance;
  best: OptionChance;
  /** The chance of winning that was given up. */
  cost: number;
}

export interface Review {
  /** The chance as each turn ended. Index 0 is the new investigator's. */
  chances: number[];
  /** Null if every choice was a best one. */
  costliest: Mistake | null;
}

export function reviewOf(game: Game): Review {
  const beats = beatsOf(game);
  const chances = beats
    .filter(({ turn }, index) => turn !== beats[index + 1]?.turn)
    .map(({ after }) => winChance(after));
  let costliest: Mistake | null = null;
  for (const { turn, before, answer, after } of beats) {
    for (const best of optionChances(before)) {
      const chosen = { choice: answer as Choice, chance: winChance(after) };
      const cost = best.chance - chosen.chance;
      if (cost > (costliest?.cost ?? 0) + ROUNDING) costliest = { turn, chosen, best, cost };
    }
  }
  return { chances, costliest };
}
