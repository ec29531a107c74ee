import * as v from "valibot";
import type { SoloEntry, SoloGame } from "../../campaign/solo.ts";
import { MAX_ANSWERS } from "../../campaign/solo.ts";
import { isLegal } from "../../murky/game.ts";
import { count, flag, id, time, wholeNumber } from "./fields.ts";
import type { Logged } from "./log.ts";
import { LOG_MARKS } from "./log.ts";
import { schemaOf } from "./schema-of.ts";
export const gameSchema = schemaOf<SoloGame>()(
  v.pipe(
    v.object({
      id,
      gentler: v.boolean(),
      answers: v.pipe(v.string(), v.maxLength(MAX_ANSWERS)),
      typed: v.boolean(),
      usedUndo: v.boolean(),
      wording: v.optional(count),
      daily: v.optional(
        v.object({
          day: wholeNumber(-1e8, 1e8),
          seed: wholeNumber(0, 2 ** 32 - 1),
          startedAt: time,
          retry: flag,
          late: flag,
        }),
      ),
    }),
    v.check((game) => isLegal(game)),
  ),
);

export const soloEntrySchema = schemaOf<Logged<SoloEntry>>()(v.object({ ...LOG_MARKS, game: gameSchema }));
