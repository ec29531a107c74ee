import * as v from "valibot";
import type { Roll } from "../../campaign/campaign-state.ts";
import type { LooseRoll } from "../../dice/loose.ts";
import { LOOSE_SIDES, MAX_LOOSE_DICE, MAX_LOOSE_MODIFIER } from "../../dice/loose.ts";
import type { RollingLevel } from "../../small-towns/chart.ts";
import { CHART } from "../../small-towns/chart.ts";
import { FOCUSES, MAX_RATING } from "../../small-towns/focus.ts";
import { MAX_CALLED_INITIATIVE, WEAPONS } from "../../small-towns/terms.ts";
import { MAX_FEAR, MAX_MODIFIER } from "../../small-towns/test.ts";
import { count, face, flag, id, line, listOf, name, wholeNumber } from "./fields.ts";
import { schemaOf } from "./schema-of.ts";

const extraDiceSchema = v.object({ focusDice: listOf(face, MAX_RATING), fearDice: listOf(face, MAX_FEAR) });

export const diceSchema = v.object({ base: listOf(face, 2, 2), ...extraDiceSchema.entries });

export const initiativeEntries = {
  called: v.optional(wholeNumber(-MAX_CALLED_INITIATIVE, MAX_CALLED_INITIATIVE)),
  rolls: listOf(diceSchema, 1000),
};

const rollingLevel = v.picklist(Object.keys(CHART) as RollingLevel[]);

export const rollSchema = schemaOf<Roll>()(
  v.object({
    ...diceSchema.entries,
    id,
    sheet: id,
    name,
    level: rollingLevel,
    levelLabel: v.optional(line),
    naturalCriticals: v.boolean(),
    focus: v.optional(v.picklist(FOCUSES)),
    specialty: v.optional(line),
    modifier: wholeNumber(-MAX_MODIFIER, MAX_MODIFIER),
    typed: v.boolean(),
    facingFear: flag,
    aim: v.optional(v.object({ target: v.optional(id), weapon: v.picklist(WEAPONS) })),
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
