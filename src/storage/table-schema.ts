import * as v from "valibot";
import { type CampaignSettings, type Roll, sheetPart } from "../campaign/campaign-state.ts";
import { MAX_SHEETS, MAX_TOWN_ENTRIES } from "../campaign/limits.ts";
import { LOOSE_SIDES, type LooseRoll, MAX_LOOSE_DICE, MAX_LOOSE_MODIFIER } from "../dice/loose.ts";
import { CHART, type RollingLevel } from "../small-towns/chart.ts";
import { FOCUSES, MAX_RATING } from "../small-towns/focus.ts";
import { WEAPONS } from "../small-towns/harm.ts";
import { LEVELS, makeTrack } from "../small-towns/health.ts";
import { type Fight, INITIATIVE_FOCUSES } from "../small-towns/initiative.ts";
import { GUEST, LINE_FIELDS, PASSAGE_FIELDS, SHEET_KINDS, type Sheet, trackOf } from "../small-towns/sheet.ts";
import { MAX_FEAR, MAX_MODIFIER } from "../small-towns/test.ts";
import { TOWN_TABLES, type Town } from "../small-towns/town.ts";
import { count, face, flag, id, line, listOf, name, passage, whole, yesNo } from "./schema-kit.ts";
import type { Schema } from "./transaction.ts";

const focusDice = v.object(v.entriesFromList(FOCUSES, whole(0, MAX_RATING)));

export const sheetSchema: Schema<Sheet> = v.pipe(
  v.object({
    id,
    kind: v.picklist(SHEET_KINDS),
    name,
    seat: count,
    level: v.picklist(LEVELS),
    fear: whole(0, MAX_FEAR),
    ratings: focusDice,
    spent: focusDice,
    card: v.object({
      ...v.entriesFromList(LINE_FIELDS, v.optional(line)),
      ...v.entriesFromList(PASSAGE_FIELDS, v.optional(passage)),
    }),
    monster: v.optional(
      v.object({
        track: v.array(v.picklist(LEVELS)),
        labels: v.object(v.entriesFromList(LEVELS, v.optional(line))),
        kinds: listOf(name, MAX_TOWN_ENTRIES),
        placeholder: yesNo,
      }),
    ),
  }),
  v.check((sheet) => {
    const track = trackOf(sheet);
    return (
      (sheet.kind === "monster") === !!sheet.monster &&
      (sheet.kind === "guest") === (sheet.id === GUEST.id) &&
      String(track) === String(makeTrack(track)) &&
      track.includes(sheet.level) &&
      FOCUSES.every((focus) => sheet.spent[focus] <= sheet.ratings[focus])
    );
  }),
);

const extraDiceSchema = v.object({ focusDice: listOf(face, MAX_RATING), fearDice: listOf(face, MAX_FEAR) });

export const diceSchema = v.object({ base: listOf(face, 2, 2), ...extraDiceSchema.entries });

export const rollSchema: Schema<Roll> = v.object({
  ...diceSchema.entries,
  id,
  sheet: id,
  name,
  level: v.picklist(Object.keys(CHART) as RollingLevel[]),
  naturalCriticals: yesNo,
  focus: v.optional(v.picklist(FOCUSES)),
  specialty: v.optional(line),
  modifier: whole(-MAX_MODIFIER, MAX_MODIFIER),
  typed: yesNo,
  facingFear: flag,
  aim: v.optional(v.object({ target: id, weapon: v.picklist(WEAPONS) })),
  amendment: v.optional(v.object({ fearAdded: whole(-MAX_FEAR, MAX_FEAR), dropped: v.optional(extraDiceSchema) })),
  settled: flag,
});

export const looseSchema: Schema<LooseRoll> = v.object({
  dice: listOf(
    v.pipe(
      v.object({ sides: v.picklist(LOOSE_SIDES), face: whole(1, 100) }),
      v.check((die) => die.face <= die.sides),
    ),
    MAX_LOOSE_DICE,
    1,
  ),
  modifier: whole(-MAX_LOOSE_MODIFIER, MAX_LOOSE_MODIFIER),
  typed: yesNo,
});

const allDifferent = (ids: readonly string[]): boolean => new Set(ids).size === ids.length;

export const townSchema: Schema<Town> = v.pipe(
  v.object({
    id,
    name,
    notes: passage,
    secretNotes: passage,
    entries: listOf(v.object({ id, table: v.picklist(TOWN_TABLES), name, dice: listOf(face, 2) }), MAX_TOWN_ENTRIES),
  }),
  v.check(({ entries }) => allDifferent(entries.map((entry) => entry.id))),
);

const fightSchema: Schema<Fight> = v.pipe(
  v.object({
    order: listOf(
      v.object({ sheet: id, focus: v.optional(v.picklist(INITIATIVE_FOCUSES)), rolls: listOf(diceSchema, 1000, 1) }),
      MAX_SHEETS + 1,
    ),
    round: count,
    turn: id,
  }),
  v.check(({ order, turn }) => {
    const ids = order.map(({ sheet }) => sheet);
    return ids.includes(turn) && allDifferent(ids);
  }),
);

const campaignSchema: Schema<CampaignSettings> = v.object({
  name: line,
  naturalCriticals: yesNo,
  noFocusWhileAfraid: yesNo,
});

export const SINGLE_PARTS = {
  campaign: campaignSchema,
  felt: rollSchema,
  fight: fightSchema,
  town: townSchema,
  loose: v.array(looseSchema),
};

export const partSchema = (part: string): Schema<unknown> =>
  Object.hasOwn(SINGLE_PARTS, part)
    ? SINGLE_PARTS[part as keyof typeof SINGLE_PARTS]
    : v.pipe(
        sheetSchema,
        v.check((sheet) => sheetPart(sheet.id) === part),
      );
