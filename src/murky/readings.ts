import { advance, askOf, isBetweenTurns } from "./engine.ts";
import { CLASS_NAMES, CREATURE_STRENGTH, MARK_NAMES, STAT_NAMES, STATUS_NAMES } from "./investigator.ts";
import type { FaceRange } from "./places.ts";
import { faceRanges, PLACE_NAMES, writeRanges } from "./places.ts";
import type { Choice, GameEvent, State } from "./steps.ts";

export const CHOICE_NAMES: Record<Choice, string> = {
  c: "Camp",
  g: "Move on",
  p: "Raise Physical",
  m: "Raise Mental",
  s: "Raise Spiritual",
};

const PURPOSES = {
  class: "Your class",
  area: "Where to search",
  building: "Where in town",
  lead: "Where the police send you",
  wilds: "Where along the creek",
  mail: "Any mail",
  light: "Day or night",
  search: "What you find",
  sleep: "How the night passes",
  camp: "Camp here tonight?",
  raise: "Which stat to raise?",
  end: "The end",
};

const READINGS = {
  day: "Day",
  night: "Night",
  quiet: "Nothing happens",
  failed: "Test failed",
  earned: "Raise a stat",
  camped: CHOICE_NAMES.c,
  left: CHOICE_NAMES.g,
  expecting: "First visit",
  noMail: "No mail",
  parcel: "Your parcel",
  gift: "His gift",
  giftGone: "No second gift",
  vouched: "Unharmed: the police sent you",
  conflict: "Conflict",
  tied: "The Conflict breaks off",
  parted: "The Conflict ends",
  overwhelmed: "You lose",
  won: "You win",
};

function readEvent(event: GameEvent): string {
  if ("place" in event) return PLACE_NAMES[event.place];
  if (!("stat" in event)) return READINGS[event.type];
  const { stat } = event;
  if ("amount" in event) return `${STAT_NAMES[stat]} ${event.type === "raised" ? "+" : ""}${event.amount}`;
  const status = STATUS_NAMES[stat];
  return {
    class: CLASS_NAMES[stat],
    test: `${STAT_NAMES[stat]} test`,
    suffered: status,
    sufferedTwice: `${status} again, you lose`,
    endured: `Still ${status}`,
    cured: `No longer ${status}`,
    marked: `The Creature is ${MARK_NAMES[stat]}`,
  }[event.type];
}

/** What one answer decided, in plain words. */
export const readingOf = (events: readonly GameEvent[]): string => events.map(readEvent).join(" · ");

/** How a round of a Conflict went, in a word or two. */
export function roundResultOf([event]: readonly GameEvent[]): string {
  if (event?.type === "marked") return MARK_NAMES[event.stat];
  if (event?.type === "tied") return "Broken off";
  return event ? readEvent(event) : "";
}

/** What a state asks for, in players' words. */
export function promptOf(state: State): string {
  const ask = askOf(state);
  if (ask.purpose === "stat") return `Your ${STAT_NAMES[ask.stat]}`;
  if (!("stat" in ask)) return PURPOSES[ask.purpose];
  const name = STAT_NAMES[ask.stat];
  const value = state.investigator.stats[ask.stat];
  if (ask.purpose === "test") return `${name} test: roll under ${value}`;
  return `Round ${ask.stat + 1}: die + ${name} ${value} against ${CREATURE_STRENGTH}`;
}

export type Stake = FaceRange<GameEvent[]>;

/** What each face of the die asked for would do, found by trying it. */
export function stakesOf(state: State): Stake[] {
  if (askOf(state).kind !== "die") return [];
  const eventsByFace = Array.from(state.step.answers, (face) => {
    const events: GameEvent[] = [];
    advance(state, face, events);
    return events;
  });
  return faceRanges(eventsByFace, readingOf);
}

/** The stakes of the die after a choice, less those where nothing happens. None if that die only begins a turn. */
export function risksOf(state: State, choice: Choice): Stake[] {
  const next = advance(state, choice);
  return isBetweenTurns(next) ? [] : stakesOf(next).filter(({ result }) => result[0]?.type !== "quiet");
}

/** Such as "1–4: Day; 5–6: Night". */
export const writeStakes = (stakes: readonly Stake[]): string => writeRanges(stakes, readingOf).join("; ");
