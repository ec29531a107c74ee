import { logKey } from "./keys.ts";
import type { Model } from "./model.ts";
import type { Logged } from "./schemas/log.ts";
import type { Stamp } from "./stamp.ts";
import type { Slot, Transaction } from "./transaction.ts";
export type EntrySchema<Entry> = Pick<Model<Entry>, "entrySchema">;

export const entrySlot = <Entry>(model: EntrySchema<Entry>, scope: string, number: number): Slot<Logged<Entry>> => ({
  key: logKey(scope, number),
  schema: model.entrySchema,
});

export const writeEntry = <Entry>(
  tx: Transaction,
  model: EntrySchema<Entry>,
  scope: string,
  number: number,
  entry: Entry,
  { at, zone }: Stamp,
): void => tx.put(entrySlot(model, scope, number), { ...entry, at, zone });

/** Does nothing if there is no such entry. */
export async function markEntry<Entry>(
  tx: Transaction,
  model: EntrySchema<Entry>,
  scope: string,
  number: number | undefined,
  marks: Partial<Logged<object>> | Partial<Entry>,
): Promise<void> {
  if (!number) return;
  const slot = entrySlot(model, scope, number);
  const entry = await tx.get(slot);
  if (entry) tx.put(slot, { ...entry, ...marks });
}

/** The number of a roll's entry, looking back from `last`. An import renumbers the log, so only the id can be kept. */
export async function findRollEntry<Entry>(
  tx: Transaction,
  model: EntrySchema<Entry>,
  scope: string,
  last: number,
  id: string,
): Promise<number | undefined> {
  for (let number = last; number > 0; number--) {
    const entry = (await tx.get(entrySlot(model, scope, number))) as { roll?: { id: string } } | undefined;
    if (entry?.roll?.id === id) return number;
  }
}
