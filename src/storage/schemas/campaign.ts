import * as v from "valibot";
import type { CampaignState, EntryPart, SheetPart } from "../../campaign/campaign-state.ts";
import { type CampaignSettings, type Roll, sheetPart } from "../../campaign/campaign-state.ts";
import { LONGEST_DRAFT, MAX_SHEETS, MAX_TOWN_ENTRIES } from "../../campaign/limits.ts";
import { LOOSE_SIDES, type LooseRoll, MAX_LOOSE_DICE, MAX_LOOSE_MODIFIER } from "../../dice/loose.ts";
import { CHART, type RollingLevel } from "../../small-towns/chart.ts";
import { FOCUSES, MAX_RATING } from "../../small-towns/focus.ts";
import { LEVELS, makeTrack } from "../../small-towns/health.ts";
import type { Fight } from "../../small-towns/initiative.ts";
import { GUEST, LINE_FIELDS, PASSAGE_FIELDS, SHEET_KINDS, type Sheet, trackOf } from "../../small-towns/sheet.ts";
import { INITIATIVE_FOCUSES, TOWN_TABLES, WEAPONS } from "../../small-towns/terms.ts";
import { MAX_FEAR, MAX_MODIFIER } from "../../small-towns/test.ts";
import type { Town } from "../../small-towns/town.ts";
import type { Schema } from "./fields.ts";
import { count, face, flag, id, line, listOf, name, passage, time, wholeNumber } from "./fields.ts";
import { schemaOf } from "./schema-of.ts";

export const focusDiceSchema = v.object(v.entriesFromList(FOCUSES, wholeNumber(0, MAX_RATING)));

export const sheetSchema = schemaOf<Sheet>()(
  v.pipe(
    v.object({
      id,
      kind: v.picklist(SHEET_KINDS),
      name,
      renamedFrom: v.optional(name),
      color: v.optional(id),
      emblem: v.optional(id),
      seat: count,
      levelBeforeAgeChange: v.optional(v.picklist(LEVELS)),
      changedAt: v.optional(time),
      level: v.picklist(LEVELS),
      fear: wholeNumber(0, MAX_FEAR),
      ratings: focusDiceSchema,
      spent: focusDiceSchema,
      card: v.object({
        ...v.entriesFromList(LINE_FIELDS, v.optional(line)),
        ...v.entriesFromList(PASSAGE_FIELDS, v.optional(passage)),
      }),
      monster: v.optional(
        v.object({
          track: v.array(v.picklist(LEVELS)),
          labels: v.object(v.entriesFromList(LEVELS, v.optional(line))),
          kinds: listOf(name, MAX_TOWN_ENTRIES),
          placeholder: v.boolean(),
        }),
      ),
    }),
    v.check((sheet) => {
      const track = trackOf(sheet);
      return (
        (sheet.kind === "monster") === !!sheet.monster &&
        (sheet.kind === "guest") === (sheet.id === GUEST.id) &&
        String(track) === String(makeTrack(track)) &&
        track.includes(sheet.level)
      );
    }),
  ),
);

const extraDiceSchema = v.object({ focusDice: listOf(face, MAX_RATING), fearDice: listOf(face, MAX_FEAR) });

const diceSchema = v.object({ base: listOf(face, 2, 2), ...extraDiceSchema.entries });

export const initiativeRollsSchema = listOf(diceSchema, 1000, 1);

const rollingLevel = v.picklist(Object.keys(CHART) as RollingLevel[]);

export const rollSchema = schemaOf<Roll>()(
  v.object({
    ...diceSchema.entries,
    id,
    sheet: id,
    name,
    level: rollingLevel,
    naturalCriticals: v.boolean(),
    focus: v.optional(v.picklist(FOCUSES)),
    specialty: v.optional(line),
    modifier: wholeNumber(-MAX_MODIFIER, MAX_MODIFIER),
    typed: v.boolean(),
    facingFear: flag,
    aim: v.optional(v.object({ target: id, weapon: v.picklist(WEAPONS) })),
    amendment: v.optional(
      v.object({
        fearAdded: wholeNumber(-MAX_FEAR, MAX_FEAR),
        dropped: v.optional(extraDiceSchema),
        rolled: v.optional(listOf(face, MAX_RATING + MAX_FEAR)),
        typedPlaces: v.optional(listOf(id, 2 + MAX_RATING + MAX_FEAR)),
        first: v.optional(v.object({ id, sheet: id, level: rollingLevel, fear: wholeNumber(0, MAX_FEAR) })),
      }),
    ),
    settled: flag,
  }),
);

export const looseSchema = schemaOf<LooseRoll>()(
  v.object({
    id: v.optional(id),
    dice: listOf(
      v.pipe(
        v.object({
          sides: v.picklist(LOOSE_SIDES),
          face: wholeNumber(1, 100),
          subtracted: flag,
          keep: v.optional(v.object({ group: count, count: wholeNumber(1, MAX_LOOSE_DICE), lowest: flag })),
          rerolled: flag,
        }),
        v.check((die) => die.face <= die.sides),
      ),
      MAX_LOOSE_DICE,
      1,
    ),
    modifier: wholeNumber(-MAX_LOOSE_MODIFIER, MAX_LOOSE_MODIFIER),
    typed: v.boolean(),
  }),
);

const allDifferent = (ids: readonly string[]): boolean => new Set(ids).size === ids.length;

export const townSchema = schemaOf<Town>()(
  v.pipe(
    v.object({
      id,
      name,
      suggestedName: flag,
      changedAt: v.optional(time),
      notes: passage,
      secretNotes: passage,
      entries: listOf(v.object({ id, table: v.picklist(TOWN_TABLES), name, dice: listOf(face, 2) }), MAX_TOWN_ENTRIES),
    }),
    v.check(({ entries }) => allDifferent(entries.map((entry) => entry.id))),
  ),
);

const fightSchema = schemaOf<Fight>()(
  v.pipe(
    v.object({
      order: listOf(
        v.object({ sheet: id, focus: v.optional(v.picklist(INITIATIVE_FOCUSES)), rolls: initiativeRollsSchema }),
        MAX_SHEETS + 1,
      ),
      round: count,
      turn: id,
    }),
    v.check(({ order, turn }) => {
      const ids = order.map(({ sheet }) => sheet);
      return ids.includes(turn) && allDifferent(ids);
    }),
  ),
);

export const campaignSettingsSchema = schemaOf<CampaignSettings>()(
  v.object({
    name: line,
    naturalCriticals: v.boolean(),
    noFocusWhileAfraid: v.boolean(),
  }),
);

/** Every part of a campaign but its sheets. */
export const SINGLE_PARTS = {
  campaign: campaignSettingsSchema,
  felt: rollSchema,
  fight: fightSchema,
  town: townSchema,
  loose: v.array(looseSchema),
  drafts: v.record(v.string(), v.pipe(v.string(), v.maxLength(LONGEST_DRAFT))),
} satisfies { [Part in Exclude<keyof CampaignState, SheetPart | EntryPart>]: Schema<NonNullable<CampaignState[Part]>> };

export const partSchema = (part: string): Schema<unknown> =>
  Object.hasOwn(SINGLE_PARTS, part)
    ? SINGLE_PARTS[part as keyof typeof SINGLE_PARTS]
    : v.pipe(
        sheetSchema,
        v.check((sheet) => sheetPart(sheet.id) === part),
      );
