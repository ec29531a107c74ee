/** A scope is a campaign's id, or the solo game. Each has its own state, log and undo. */
export const SOLO = "solo";

export const FORMAT_KEY = "format";
export const PREFS_KEY = "prefs";
export const ASIDE_PREFIX = "aside/";
export const LIVE_PREFIX = "live/";
export const ALL_LOGS_PREFIX = "log/";

export const bookkeepingKey = (scope = ""): string => `head/${scope}`;
export const stateKey = (scope: string, part = ""): string => `state/${scope}/${part}`;
export const undoKey = (scope: string, step: number): string => `undo/${scope}/${step}`;

export const logPrefix = (scope: string): string => `${ALL_LOGS_PREFIX}${scope}/`;

/** Padded so that key order is the order of play. */
export const logKey = (scope: string, number: number): string => logPrefix(scope) + String(number).padStart(9, "0");

export const logNumber = (key: string): number => Number(key.slice(-9));

export type KeyRange = readonly [first: string, last: string];

export const within = (prefix: string): KeyRange => [prefix, `${prefix}\uffff`];
