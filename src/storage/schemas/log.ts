import * as v from "valibot";
import type { LogEntry } from "../../campaign/campaign-state.ts";
import { ENTRY_SOURCES } from "../../campaign/campaign-state.ts";
import { MAX_SHEETS } from "../../campaign/limits.ts";
import { initiativeEntries, looseSchema, rollSchema } from "./dice.ts";
import { flag, listOf, name, passage, sheetIds, time, wholeNumber } from "./fields.ts";
import { schemaOf } from "./schema-of.ts";
import { sheetSchema } from "./sheet.ts";

/** An entry with what the log adds to it. `zone` is the minutes that the phone's clock was ahead of UTC. */
export type Logged<Entry> = Entry & { at: number; zone?: number; undone?: boolean; amended?: boolean };

export const LOG_MARKS = { at: time, zone: v.optional(wholeNumber(-1440, 1440)), undone: flag, amended: flag };

const keptWords = v.optional(v.array(v.object({ label: passage, text: passage, secret: flag })));

export const entrySchema = schemaOf<Logged<LogEntry>>()(
  v.object({
    ...LOG_MARKS,
    text: passage,
    sheets: sheetIds,
    roll: v.optional(rollSchema),
    group: v.optional(listOf(rollSchema, MAX_SHEETS + 1)),
    loose: v.optional(looseSchema),
    initiative: v.optional(listOf(v.object({ ...initiativeEntries, name }), MAX_SHEETS + 1)),
    note: flag,
    story: flag,
    deleted: v.optional(name),
    replaced: keptWords,
    takenBack: keptWords,
    backstage: flag,
    secret: flag,
    from: v.optional(v.picklist(ENTRY_SOURCES)),
    removed: v.optional(sheetSchema),
  }),
);
