import { startOfTurn } from "./county.ts";
import { blankInvestigator, STATS } from "./investigator.ts";
import { type Ask, add, type GameEvent, roll, rollFor, type State, set, tell } from "./steps.ts";

const classes = STATS.map((stat) => tell({ type: "class", stat }, set("classStat", stat, startOfTurn)));
const rollClass = roll(
  "class",
  classes.flatMap((move) => [move, move]),
);

const rollInvestigator = STATS.reduceRight(
  (next, stat) => rollFor("stat", stat, (face) => add("rolled", stat, face, next)),
  rollClass,
);

export const start = (gentler: boolean): State => rollInvestigator(blankInvestigator(gentler));

export const askOf = (state: State): Ask => state.step.ask;

/** The next die would begin a turn, so it waits for the player's Search. */
export const isBetweenTurns = (state: State): boolean => askOf(state).purpose === "area";

/** Where an answer (a face "1" to "6", or a `Choice`) leads. Its events are added to `log`, if one is given. */
export function advance({ step, investigator }: State, answer: string, log?: GameEvent[]): State {
  const move = answer.length === 1 && step.moves[step.answers.indexOf(answer)];
  if (!move) throw new RangeError(`"${answer}" is not a legal answer here.`);
  return move(investigator, log);
}
