import { byFace, PLACE_NAMES } from "./places.ts";
import { advance, askOf } from "./rules.ts";
import { CLASS_NAMES, CREATURE_STRENGTH, MARK_NAMES, STAT_NAMES, STATUS_NAMES } from "./sheet.ts";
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

/** What a state asks for, in players' words. */
export function promptOf(state: State): string {
  const ask = askOf(state);
  if (ask.purpose === "stat") return `Your ${STAT_NAMES[ask.stat]}`;
  if (!("stat" in ask)) return PURPOSES[ask.purpose];
  const name = STAT_NAMES[ask.stat];
  const value = state.sheet.stats[ask.stat];
  if (ask.purpose === "test") return `${name} test: roll under ${value}`;
  return `Round ${ask.stat + 1}: die + ${name} ${value} against ${CREATURE_STRENGTH}`;
}

/** What each face of the die asked for would do, found by trying it: "1–3: Wounded", "4: The Conflict breaks off"… */
export function stakesOf(state: State): string[] {
  if (askOf(state).kind !== "die") return [];
  const outcomes = Array.from(state.step.answers, (face) => {
    const events: GameEvent[] = [];
    advance(state, face, events);
    return readingOf(events);
  });
  return byFace(outcomes);
}
