import type { Investigator } from "./investigator.ts";
import { CREATURE_STRENGTH, STATS } from "./investigator.ts";
import type { State } from "./steps.ts";

const STAT_VALUES = CREATURE_STRENGTH + 1;
export const STATUS_SETS = 2 ** STATS.length;

/**
 * The first half of a state's key: all that can only move forwards, so play never returns to a stage it has left.
 * Two states with the same stage and position have the same future.
 */
export function stageKey({ gentler, classStat, postOffice, giftTaken, stats }: Investigator): number {
  const errands = (postOffice === "unvisited" ? 0 : postOffice === "visited" ? 2 : 4) + (giftTaken ? 1 : 0);
  let key = ((gentler ? 4 : 0) + (classStat ?? 3)) * 6 + errands;
  for (let stat = 0; stat < stats.length; stat++) {
    key = key * STAT_VALUES + Math.min(stats[stat] as number, CREATURE_STRENGTH);
  }
  return key;
}

export const STAGE_COUNT = 2 * 4 * 6 * STAT_VALUES ** STATS.length;

/** The second half of a state's key: all that can come round again within a stage. */
export const positionKey = ({ step, investigator }: State): number => step.id * STATUS_SETS + investigator.statuses;
