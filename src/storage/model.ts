import type { Bookkeeping } from "./bookkeeping.ts";
import { ALL_LOGS_PREFIX, logKey, stateKey } from "./keys.ts";
import type { Schema } from "./schemas/fields.ts";
import type { Logged } from "./schemas/log.ts";
import type { Slot } from "./transaction.ts";
/** How a campaign, or the solo game, is stored. Its state is a set of parts, each stored under a key of its own. */
export interface Model<Entry> {
  partSchema(part: string): Schema<unknown>;
  entrySchema: Schema<Logged<Entry>>;

  countDice?(bookkeeping: Bookkeeping, entry: Entry): Bookkeeping;
}

export interface PartSchemas {
  partSchema(part: string): Schema<unknown>;
  entrySchema: Schema<unknown>;
}

/** An action can change a log entry by treating it as the part `log/NUMBER`. */
export const partSlot = (model: PartSchemas, scope: string, part: string): Slot<unknown> =>
  part.startsWith(ALL_LOGS_PREFIX)
    ? { key: logKey(scope, Number(part.slice(ALL_LOGS_PREFIX.length))), schema: model.entrySchema }
    : { key: stateKey(scope, part), schema: model.partSchema(part) };
