import { sum } from "../dice/distribution.ts";
import { goTo, startOfTurn } from "./county.ts";
import { askOf, isBetweenTurns } from "./engine.ts";
import type { Investigator } from "./investigator.ts";
import { TONES, type Tone } from "./narration.ts";
import { readingOf } from "./readings.ts";
import type { GameEvent, Move, Place } from "./steps.ts";

interface Outcome {
  /** What happens, in plain words. */
  reading: string;
  chance: number;
  tone: Tone;
}

interface Path {
  events: GameEvent[];
  chance: number;
}

/** Police leads can send you round town without end, so paths less likely than this are dropped. */
const NEGLIGIBLE = 1e-9;

/** Every way that a move can go until `isFarEnough`, the turn's end, a Conflict or a raise. It camps if it can. */
function pathsFrom(move: Move, from: Investigator, isFarEnough: (events: GameEvent[]) => boolean, soFar: Path): Path[] {
  const path = { ...soFar, events: [...soFar.events] };
  const state = move(from, path.events);
  const { purpose } = askOf(state);
  const hasEnded = ["round", "raise", "end"].includes(purpose) || (isBetweenTurns(state) && path.events.length > 0);
  if (hasEnded || isFarEnough(path.events) || path.chance < NEGLIGIBLE) return [path];
  const moves = state.step.moves.slice(0, purpose === "camp" ? 1 : undefined);
  const each = { ...path, chance: path.chance / moves.length };
  return moves.flatMap((next) => pathsFrom(next, state.investigator, isFarEnough, each));
}

const SETTING_OUT: Path = { events: [], chance: 1 };

/** The chance that the next turn passes through a place. */
export function chanceOfReaching(place: Place, investigator: Investigator): number {
  const arrives = (events: GameEvent[]): boolean => events.some((event) => "place" in event && event.place === place);
  const paths = pathsFrom(startOfTurn, investigator, arrives, SETTING_OUT);
  return sum(paths.map(({ events, chance }) => (arrives(events) ? chance : 0)));
}

const ON_THE_WAY: readonly GameEvent["type"][] = ["day", "night", "camped", "test", "quiet"];

/** What a visit would bring this investigator, found by trying every die. The likeliest comes first. */
export function outcomesAt(place: Place, investigator: Investigator): Outcome[] {
  const onward = (events: GameEvent[]): number => events.findIndex(({ type }, index) => index && type === "arrive");
  const outcomes = new Map<string, Outcome>();
  for (const { events, chance } of pathsFrom(goTo(place), investigator, (all) => onward(all) > 0, SETTING_OUT)) {
    const told = events.slice(1, onward(events) + 1 || undefined).filter(({ type }) => !ON_THE_WAY.includes(type));
    const last = told.at(-1)?.type;
    const reading = (last === "arrive" ? "Sent on: " : "") + readingOf(last ? told : [{ type: "quiet" }]);
    const tone = (last && TONES[last]) ?? "plain";
    outcomes.set(reading, { reading, tone, chance: chance + (outcomes.get(reading)?.chance ?? 0) });
  }
  return [...outcomes.values()].sort((one, other) => other.chance - one.chance);
}
