import { readBookkeeping } from "./bookkeeping.ts";
import { ASIDE_PREFIX, bookkeepingKey } from "./keys.ts";
import type { Pair } from "./source.ts";
import type { Store } from "./store.ts";
import { Transaction } from "./transaction.ts";
/** The unreadable records as they lie in the database, under any waiting change. */
export async function readDamaged({ jobs, database }: Store): Promise<Pair[]> {
  const keys = jobs.damagedKeys.peek();
  if (!keys.length) return [];
  return database.read((source) => Promise.all(keys.map(async (key): Promise<Pair> => [key, await source.get(key)])));
}

/** Moves the unreadable records out of play, whole, so that their keys can be written again. Backups keep them. */
export async function moveDamagedAside(store: Store, batchId: string): Promise<void> {
  const keys = store.jobs.damagedKeys.peek();
  await store.saveOrThrow(async (tx) => {
    for (const key of keys) {
      const value = await tx.source.get(key);
      if (value === undefined) continue;
      tx.putUnchecked(`${ASIDE_PREFIX}${batchId}/${key}`, value);
      // A campaign is listed by its bookkeeping, so that is made again from the log.
      const scope = key.startsWith(bookkeepingKey()) && key.slice(bookkeepingKey().length);
      tx.putUnchecked(key, scope ? await readBookkeeping(new Transaction(tx.source), scope) : undefined);
    }
  });
  store.jobs.forgetDamage();
}
