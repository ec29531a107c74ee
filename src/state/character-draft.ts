import * as v from "valibot";
import { AGES } from "../small-towns/focus.ts";
import { focusDiceSchema, sheetSchema } from "../storage/schemas/sheet.ts";

const text = v.optional(v.string());

const draftSchema = v.object({
  /** Absent until Child or Adult has been tapped. */
  age: v.optional(v.picklist(AGES)),
  /** Absent unless set by hand. */
  ratings: v.optional(focusDiceSchema),
  typed: v.object({
    name: text,
    gender: text,
    age: text,
    specialty1: text,
    specialty2: text,
    traits: text,
    job: text,
    gear: text,
    budget: text,
  }),
  readyMade: v.optional(sheetSchema),
});

/** A character that is still being made. What the player chose is kept apart from what Ready-made filled in. */
export type CharacterDraft = v.InferOutput<typeof draftSchema>;

const fromJson = v.fallback(v.pipe(v.string(), v.parseJson(), draftSchema), { typed: {} });

export const characterDraftFrom = (json: string | undefined): CharacterDraft => v.parse(fromJson, json);
