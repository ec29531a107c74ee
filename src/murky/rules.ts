import { nextTurn } from "./county.ts";
import { blankSheet, CREATURE_STRENGTH, type Sheet, STATS } from "./sheet.ts";
import { type Ask, add, type GameEvent, roll, rollFor, type State, set, tell } from "./steps.ts";

const classes = STATS.map((stat) => tell({ type: "class", stat }, set("classStat", stat, nextTurn)));
const rollClass = roll(
  "class",
  classes.flatMap((move) => [move, move]),
);

const rollInvestigator = STATS.reduceRight(
  (next, stat) => rollFor("stat", stat, (face) => add("rolled", stat, face, next)),
  rollClass,
);

export const start = (gentler: boolean): State => rollInvestigator(blankSheet(gentler));

export const askOf = (state: State): Ask => state.step.ask;

/** The next die would begin a turn, so it waits for the player's Search. */
export const isBetweenTurns = (state: State): boolean => askOf(state).purpose === "area";

/** Where an answer (a face "1" to "6", or a `Choice`) leads. Its events are added to `log`, if one is given. */
export function advance({ step, sheet }: State, answer: string, log?: GameEvent[]): State {
  const move = answer.length === 1 && step.moves[step.answers.indexOf(answer)];
  if (!move) throw new RangeError(`"${answer}" is not a legal answer here.`);
  return move(sheet, log);
}

const STAT_VALUES = CREATURE_STRENGTH + 1;
export const STATUS_SETS = 2 ** STATS.length;

/**
 * The first half of a state's key: all that can only move forwards, so play never returns to a stage it has left.
 * Two states with the same stage and position have the same future.
 */
export function stageKey({ gentler, classStat, postOffice, giftTaken, stats }: Sheet): number {
  const errands = (postOffice === "unvisited" ? 0 : postOffice === "visited" ? 2 : 4) + (giftTaken ? 1 : 0);
  let key = ((gentler ? 4 : 0) + (classStat ?? 3)) * 6 + errands;
  for (let stat = 0; stat < stats.length; stat++) {
    key = key * STAT_VALUES + Math.min(stats[stat] as number, CREATURE_STRENGTH);
  }
  return key;
}

export const STAGE_COUNT = 2 * 4 * 6 * STAT_VALUES ** STATS.length;

/** The second half of a state's key: all that can come round again within a stage. */
export const positionKey = ({ step, sheet }: State): number => step.id * STATUS_SETS + sheet.statuses;
