import { askOf } from "./engine.ts";
import { type Beat, beatsOf, type Game } from "./game.ts";
import type { Stat } from "./investigator.ts";
import { promptOf, readingOf } from "./readings.ts";
import { SCENES } from "./scenes.ts";
import type { GameEvent, Place } from "./steps.ts";

export type Tone = "plain" | "good" | "bad" | "danger";

interface Round {
  stat: Stat;
  total: number;
  /** What the die did. */
  events: GameEvent[];
}

/** One die or one choice. A game's lines match its answers one for one. */
export interface Line {
  /** Null for a choice. */
  die: number | null;
  /** What the die or choice was for. */
  prompt: string;
  /** What it decided, in plain words. */
  reading: string;
  /** Atmosphere. Empty where a die only points the way, or for a bare number. */
  text: string;
  tone: Tone;
  /** Where the line leaves you; null while the investigator is being rolled. */
  place: Place | null;
  night: boolean;
  round: Round | null;
}

export interface Turn {
  /** Every place passed through, in order. */
  path: Place[];
  lines: Line[];
}

export const TONES: Partial<Record<GameEvent["type"], Tone>> = {
  earned: "good",
  raised: "good",
  cured: "good",
  marked: "good",
  suffered: "bad",
  sufferedTwice: "bad",
  conflict: "danger",
};

function sceneNames(event: GameEvent, place: Place | null, inConflict: boolean): string[] {
  const { type } = event;
  if (type === "arrive") return [event.place];
  if (type === "day" || type === "night") return [place + type];
  const blow = inConflict && "stat" in event ? `suffered${event.stat}` : `${place}harm`;
  if (type === "suffered" || type === "sufferedTwice" || type === "endured") return [blow];
  return ["stat" in event && type !== "test" ? type + event.stat : type];
}

/** Deals each scene's lines in rotation, from a starting point set by the dice before the scene's first telling. */
function storyteller(): (scene: string, diceSoFar: number) => string | undefined {
  const lastTold: Record<string, number> = {};
  return (scene, diceSoFar) => {
    const lines = SCENES[scene];
    lastTold[scene] = (lastTold[scene] ?? diceSoFar) + 1;
    return lines?.[lastTold[scene] % lines.length];
  };
}

function roundOf({ before, answer, events }: Beat): Round | null {
  const ask = askOf(before);
  if (ask.purpose !== "round") return null;
  return {
    stat: ask.stat,
    total: Number(answer) + before.investigator.stats[ask.stat],
    events,
  };
}

/** The game so far, indexed by turn; turn 0 rolls the investigator. Later answers never change an earlier line. */
export function narrate(game: Game): Turn[] {
  const turns: Turn[] = [];
  const nextLine = storyteller();
  let diceSoFar = 0;
  for (const beat of beatsOf(game)) {
    turns[beat.turn] ??= { path: [], lines: [] };
    const { path, lines } = turns[beat.turn] as Turn;
    const die = Number(beat.answer) || null;
    const round = roundOf(beat);
    let night = lines.at(-1)?.night ?? false;
    let tone: Tone = "plain";
    diceSoFar += die ?? 0;
    for (const event of beat.events) {
      if (event.type === "arrive") path.push(event.place);
      night ||= event.type === "night" || event.type === "camped";
      tone = TONES[event.type] ?? tone;
    }
    const place = path.at(-1) ?? null;
    const text = beat.events
      .flatMap((event) => sceneNames(event, place, round !== null))
      .flatMap((scene) => nextLine(scene, diceSoFar) ?? [])
      .join(" ");
    lines.push({
      die,
      prompt: promptOf(beat.before),
      reading: readingOf(beat.events),
      text,
      tone,
      place,
      night,
      round,
    });
  }
  return turns;
}
