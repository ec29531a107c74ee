import { CHART } from "./chart.ts";
import { type Age, type Focus, type FocusDice, focusDice, NO_FOCUS } from "./focus.ts";
import { ADULT_TRACK, CHILD_TRACK, type Level, type Track } from "./health.ts";
import type { Weapon } from "./terms.ts";

export const SHEET_KINDS = ["guest", "child", "adult", "monster"] as const;

export const LINE_FIELDS = ["gender", "age", "job", "specialty1", "specialty2", "budget", "weaponName"] as const;
export const PASSAGE_FIELDS = ["traits", "gear", "powers", "weakness", "fearEffect", "notes"] as const;
export type CardField = (typeof LINE_FIELDS)[number] | (typeof PASSAGE_FIELDS)[number];

export const TEST_COSTS = ["fear", "damage", "nothing"] as const;

/** A test that several may be asked to make at once. */
export interface CalledTest {
  /** The Focus whose dice may be added. With none, it is facing fear. */
  focus?: Focus;
  /** Whether a Partial Success is enough to pass. */
  partialPasses: boolean;
  /** What failing brings: one Fear die, one damage, or only what the story says. */
  costs: (typeof TEST_COSTS)[number];
}

export interface Power {
  id: string;
  name: string;
  text: string;
  /** What it asks of its targets, who are one enemy or all of them. */
  test?: CalledTest & { targetsAll: boolean };
}

export interface Omen {
  text: string;
  shown: boolean;
}

export interface MonsterTraits {
  resists?: Weapon[];
  weakTo?: Weapon[];
  powers?: Power[];
  omens?: Omen[];
  /** Porchlight made it up, or filled in what the book left out. */
  source?: "ours" | "completed";
  track: Track;
  labels: Partial<Record<Level, string>>;
  /** Entries of the Unknown table. */
  kinds: string[];
  /** Nothing reads it. Older sheets hold it, and are stored and exported as they came. */
  placeholder?: boolean;
}

/** A character or a monster: both roll and take damage the same way. */
export interface Sheet {
  id: string;
  kind: (typeof SHEET_KINDS)[number];
  name: string;
  /** The name that it arrived with from another phone, if it had to be numbered here. */
  renamedFrom?: string;
  /** Names from `colors.ts` and `looks.ts`. One that is absent or unknown gives way to a default. */
  color?: string;
  emblem?: string;
  /** Sheets are listed by this number. */
  seat: number;
  level: Level;
  /** The level that it held before a change of age moved it off its track, until its health next changes. */
  levelBeforeAgeChange?: Level;
  fear: number;
  ratings: FocusDice;
  /** May exceed a rating that has been lowered since. */
  spent: FocusDice;
  card: Partial<Record<CardField, string>>;
  /** What it usually attacks with. Fists, unless set. */
  weapon?: Weapon;
  /** Someone whom the GM plays. They take no seat. */
  townsfolk?: boolean;
  /** Only the GM knows of it so far. */
  offstage?: boolean;
  monster?: MonsterTraits;
  changedAt?: number;
}

export const newSheet = (id: string, kind: Sheet["kind"], name: string, ratings: FocusDice): Sheet => ({
  id,
  kind,
  name,
  seat: 0,
  level: "Healthy",
  fear: 0,
  ratings,
  spent: NO_FOCUS,
  card: {},
});

export const GUEST: Sheet = newSheet("guest", "guest", "Guest", focusDice(4, 4, 4));

export const ageOf = (sheet: Sheet): Age | undefined =>
  sheet.kind === "child" || sheet.kind === "adult" ? sheet.kind : undefined;

export const trackOf = (sheet: Sheet): Track =>
  sheet.monster?.track ?? (sheet.kind === "child" ? CHILD_TRACK : ADULT_TRACK);

export const levelName = (sheet: Sheet, level: Level = sheet.level): string =>
  sheet.monster?.labels[level]?.trim() || level;

export const specialtiesOf = ({ kind, card }: Sheet): string[] =>
  kind === "guest"
    ? ["Specialty"]
    : [...new Set([card.specialty1, card.specialty2].flatMap((one) => one?.trim() || []))];

export const usableFocus = ({ level, ratings, spent }: Sheet, focus: Focus): number =>
  level === "Gone" ? 0 : Math.max(0, ratings[focus] - CHART[level].focusPenalty - spent[focus]);

export const rollableFocus = (sheet: Sheet, focus: Focus, noFocusWhileAfraid: boolean): number =>
  noFocusWhileAfraid && sheet.fear ? 0 : usableFocus(sheet, focus);

/** A negative count gives dice back. Guest's dice are never spent. */
export function spendFocus(sheet: Sheet, focus: Focus | undefined, count: number): Sheet {
  if (!focus || !count || sheet.kind === "guest") return sheet;
  const spent = Math.min(sheet.spent[focus], sheet.ratings[focus]) + count;
  return { ...sheet, spent: { ...sheet.spent, [focus]: Math.max(0, spent) } };
}

/** One of the players' own characters. */
export const isPlayed = (sheet: Sheet): boolean => !sheet.monster && !sheet.townsfolk;
