import * as v from "valibot";
import { MAX_POWERS, MAX_TOWN_ENTRIES } from "../../campaign/limits.ts";
import { FOCUSES, MAX_RATING } from "../../small-towns/focus.ts";
import { LEVELS, makeTrack } from "../../small-towns/health.ts";
import type { Sheet } from "../../small-towns/sheet.ts";
import { GUEST, LINE_FIELDS, PASSAGE_FIELDS, SHEET_KINDS, TEST_COSTS, trackOf } from "../../small-towns/sheet.ts";
import { WEAPONS } from "../../small-towns/terms.ts";
import { MAX_FEAR } from "../../small-towns/test.ts";
import { count, flag, id, line, listOf, name, passage, time, wholeNumber } from "./fields.ts";
import { schemaOf } from "./schema-of.ts";

export const focusDiceSchema = v.object(v.entriesFromList(FOCUSES, wholeNumber(0, MAX_RATING)));

export const weapon = v.picklist(WEAPONS);

export const calledTestSchema = v.object({
  focus: v.optional(v.picklist(FOCUSES)),
  partialPasses: v.boolean(),
  costs: v.picklist(TEST_COSTS),
});

const powerSchema = v.object({
  id,
  name: line,
  text: passage,
  test: v.optional(v.object({ ...calledTestSchema.entries, targetsAll: v.boolean() })),
});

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
      weapon: v.optional(weapon),
      townsfolk: flag,
      offstage: flag,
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
          placeholder: flag,
          resists: v.optional(v.array(weapon)),
          weakTo: v.optional(v.array(weapon)),
          powers: v.optional(listOf(powerSchema, MAX_POWERS)),
          omens: v.optional(listOf(v.object({ text: passage, shown: v.boolean() }), MAX_POWERS)),
          source: v.optional(v.picklist(["ours", "completed"])),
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
