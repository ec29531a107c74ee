import type { Blow } from "../../../small-towns/harm.ts";
import { afterBlow } from "../../../small-towns/harm.ts";
import type { Level } from "../../../small-towns/health.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { levelName, trackOf } from "../../../small-towns/sheet.ts";
/** More than one level means that the shooter chooses. */
export const levelsAfter = (sheet: Sheet, blows: readonly Blow[]): Level[] => [
  ...new Set(blows.map((blow) => afterBlow(trackOf(sheet), sheet.level, blow))),
];

export const previewOf = (sheet: Sheet, level: Level): string => `${levelName(sheet)} → ${levelName(sheet, level)}`;
