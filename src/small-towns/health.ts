export const LEVELS = ["Healthy", "Minor Pain", "Scraped Up", "Hurt", "Injured", "Down", "Gone"] as const;
export type Level = (typeof LEVELS)[number];

/** Some of the seven levels, in order, always from Healthy to Gone. */
export type Track = readonly Level[];

export const ADULT_TRACK: Track = LEVELS;
export const CHILD_TRACK: Track = LEVELS.filter((level) => level !== "Minor Pain");

export const isBetter = (level: Level, than: Level): boolean => LEVELS.indexOf(level) < LEVELS.indexOf(than);

export const makeTrack = (levels: readonly Level[]): Track =>
  LEVELS.filter((level) => level === "Healthy" || level === "Gone" || levels.includes(level));

/** The level itself, or the next worse one that the track has. */
export const nearestOn = (track: Track, level: Level): Level => track.find((own) => !isBetter(own, level)) ?? "Gone";

/** Negative damage heals. */
export const afterDamage = (track: Track, level: Level, damage: number): Level =>
  track[Math.max(0, track.indexOf(level) + damage)] ?? "Gone";
