import * as v from "valibot";
import { MAX_TOWN_ENTRIES } from "../../campaign/limits.ts";
import { TOWN_TABLES } from "../../small-towns/terms.ts";
import type { Town } from "../../small-towns/town.ts";
import { allDifferent, count, face, flag, id, line, listOf, name, passage, time } from "./fields.ts";
import { schemaOf } from "./schema-of.ts";

export const townSchema = schemaOf<Town>()(
  v.pipe(
    v.object({
      id,
      name,
      suggestedName: flag,
      changedAt: v.optional(time),
      notes: passage,
      secretNotes: passage,
      premise: v.optional(passage),
      premiseDraw: v.optional(count),
      retracted: v.optional(v.array(id)),
      entries: listOf(
        v.object({
          id,
          table: v.picklist(TOWN_TABLES),
          name,
          dice: listOf(face, 2),
          title: v.optional(line),
          suggestedTitle: flag,
          notes: v.optional(passage),
          fearEffect: v.optional(passage),
          known: flag,
        }),
        MAX_TOWN_ENTRIES,
      ),
    }),
    v.check(({ entries }) => allDifferent(entries.map((entry) => entry.id))),
  ),
);
