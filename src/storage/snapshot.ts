import type { Bookkeeping } from "./bookkeeping.ts";
import { readBookkeeping } from "./bookkeeping.ts";
import { bookkeepingKey, stateKey, within } from "./keys.ts";
import type { PartSchemas } from "./model.ts";
import { partSlot } from "./model.ts";
import type { Writes } from "./source.ts";
import type { Transaction } from "./transaction.ts";
/** A campaign, or the solo game, as it was read at one moment. */
export interface Snapshot<Parts> {
  scope: string;
  parts: Parts;
  bookkeeping: Bookkeeping;
}

export async function readParts<Parts>(
  tx: Transaction,
  model: PartSchemas,
  scope: string,
  only?: string[],
): Promise<Parts> {
  const partOf = (key: string): string => key.slice(stateKey(scope).length);
  if (only) {
    const pairs = only.map(async (part) => [part, await tx.get(partSlot(model, scope, part))]);
    return Object.fromEntries(await Promise.all(pairs)) as Parts;
  }
  const stored = await tx.range(within(stateKey(scope)), (key) => model.partSchema(partOf(key)));
  return Object.fromEntries(stored.map(([key, value]) => [partOf(key), value])) as Parts;
}

export function writeParts(tx: Transaction, model: PartSchemas, scope: string, parts: object): void {
  for (const [part, value] of Object.entries(parts)) tx.put(partSlot(model, scope, part), value ?? undefined);
}

export async function readSnapshot<Parts>(
  tx: Transaction,
  model: PartSchemas,
  scope: string,
  only?: string[],
): Promise<Snapshot<Parts>> {
  const [parts, bookkeeping] = await Promise.all([
    readParts<Parts>(tx, model, scope, only),
    readBookkeeping(tx, scope),
  ]);
  return { scope, parts, bookkeeping };
}

/** The snapshot with a finished job's writes in it, which spares the screen a second read. */
export function withWrites<Parts>(snapshot: Snapshot<Parts>, writes: Writes): Snapshot<Parts> {
  const bookkeeping = writes.get(bookkeepingKey(snapshot.scope)) as Bookkeeping | undefined;
  if (!bookkeeping) return snapshot;
  const prefix = stateKey(snapshot.scope);
  const parts = { ...snapshot.parts } as Record<string, unknown>;
  for (const [key, value] of writes) if (key.startsWith(prefix)) parts[key.slice(prefix.length)] = value;
  return { ...snapshot, parts: parts as Parts, bookkeeping };
}
