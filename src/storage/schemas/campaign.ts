import * as v from "valibot";
import type { Call, CampaignState, EntryPart, GroupRoll, SheetPart } from "../../campaign/campaign-state.ts";
import { type CampaignSettings, sheetPart } from "../../campaign/campaign-state.ts";
import { LONGEST_DRAFT, MAX_SHEETS } from "../../campaign/limits.ts";
import type { Fight } from "../../small-towns/initiative.ts";
import { INITIATIVE_FOCUSES } from "../../small-towns/terms.ts";
import { diceSchema, initiativeEntries, looseSchema, rollSchema } from "./dice.ts";
import type { Schema } from "./fields.ts";
import { allDifferent, count, id, line, listOf, passage, sheetIds } from "./fields.ts";
import { schemaOf } from "./schema-of.ts";
import { calledTestSchema, sheetSchema, weapon } from "./sheet.ts";
import { townSchema } from "./town.ts";

const fighterEntries = {
  called: initiativeEntries.called,
  sheet: id,
  focus: v.optional(v.picklist(INITIATIVE_FOCUSES)),
};

const fightSchema = schemaOf<Fight>()(
  v.pipe(
    v.object({
      order: listOf(
        v.object({
          ...initiativeEntries,
          ...fighterEntries,
          target: v.optional(id),
          weapon: v.optional(weapon),
        }),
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

const cause = v.optional(v.object({ name: passage, effect: passage }));

const groupSchema = schemaOf<GroupRoll>()(
  v.object({ id, test: calledTestSchema, cause, rolls: listOf(rollSchema, MAX_SHEETS + 1) }),
);

const callSchema = schemaOf<Call>()(
  v.object({
    id,
    test: v.optional(calledTestSchema),
    cause,
    sheets: sheetIds,
    answers: v.record(id, v.object({ call: id, roll: v.optional(rollSchema), initiative: v.optional(diceSchema) })),
    fighters: v.optional(listOf(v.object({ ...fighterEntries, focusCount: count }), MAX_SHEETS + 1)),
    turn: v.optional(id),
  }),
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
  group: groupSchema,
  call: callSchema,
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
