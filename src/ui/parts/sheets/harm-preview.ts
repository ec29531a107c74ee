import type { Blow, Harm } from "../../../small-towns/harm.ts";
import { afterBlow } from "../../../small-towns/harm.ts";
import type { Level } from "../../../small-towns/health.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { levelName, trackOf } from "../../../small-towns/sheet.ts";
import type { Weapon } from "../../../small-towns/terms.ts";
export const levelAfter = (sheet: Sheet, blow: Blow): Level => afterBlow(trackOf(sheet), sheet.level, blow);

export const previewOf = (sheet: Sheet, level: Level): string => `${levelName(sheet)} → ${levelName(sheet, level)}`;

export const explainHarm = ({ changedBy }: Harm, weapon: Weapon): string =>
  changedBy ? `${changedBy === "resistance" ? "Resists" : "Weak to"} ${weapon.toLowerCase()} ` : "";
