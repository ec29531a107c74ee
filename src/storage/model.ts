import type { Bookkeeping } from "./bookkeeping.ts";
import { stateKey } from "./keys.ts";
import type { Schema } from "./schemas/fields.ts";
import type { Logged } from "./schemas/log.ts";
import type { Slot } from "./transaction.ts";
/** How a campaign, or the solo game, is stored. Its state is a set of `Parts`, each stored under a key of its own. */
export interface Model<Parts, Entry> {
  partSchema(part: string): Schema<unknown>;
  entrySchema: Schema<Logged<Entry>>;

  countDice?(bookkeeping: Bookkeeping, entry: Entry): Bookkeeping;
  afterUndo?(restored: Partial<Parts>, undone: Parts): Partial<Parts>;
}

export type PartSchemas = Pick<Model<never, never>, "partSchema">;

export const partSlot = (model: PartSchemas, scope: string, part: string): Slot<unknown> => ({
  key: stateKey(scope, part),
  schema: model.partSchema(part),
});
