import * as v from "valibot";
import type { CampaignState, EntryPart, SheetPart } from "../../campaign/campaign-state.ts";
import { type CampaignSettings, sheetPart } from "../../campaign/campaign-state.ts";
import { LONGEST_DRAFT, MAX_SHEETS } from "../../campaign/limits.ts";
import type { Fight } from "../../small-towns/initiative.ts";
import { INITIATIVE_FOCUSES } from "../../small-towns/terms.ts";
import { initiativeRollsSchema, looseSchema, rollSchema } from "./dice.ts";
import type { Schema } from "./fields.ts";
import { allDifferent, count, id, line, listOf } from "./fields.ts";
import { schemaOf } from "./schema-of.ts";
import { sheetSchema } from "./sheet.ts";
import { townSchema } from "./town.ts";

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
