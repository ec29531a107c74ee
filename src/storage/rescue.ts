import { randomId } from "../dice/roll.ts";
import { type Pair, read } from "./database.ts";
import { readHead } from "./head.ts";
import { ASIDE_PREFIX, headKey } from "./keys.ts";
import { damagedKeys, performDurably } from "./session.ts";
import { Transaction } from "./transaction.ts";

/** The unreadable records as they lie in the database, under any queued change. */
export async function readDamaged(): Promise<Pair[]> {
  const keys = damagedKeys.peek();
  if (!keys.length) return [];
  return read((source) => Promise.all(keys.map(async (key): Promise<Pair> => [key, await source.get(key)])));
}

/** Moves the unreadable records out of play, whole, so that their keys can be written again. Backups keep them. */
export async function setAsideDamaged(): Promise<void> {
  const keys = damagedKeys.peek();
  const batch = randomId();
  await performDurably(async (tx) => {
    for (const key of keys) {
      const value = await tx.source.get(key);
      if (value === undefined) continue;
      tx.put(`${ASIDE_PREFIX}${batch}/${key}`, value);
      // A campaign is listed by its head, so a lost one is made again from the log.
      const scope = key.startsWith(headKey()) && key.slice(headKey().length);
      tx.put(key, scope ? await readHead(new Transaction(tx.source), scope) : undefined);
    }
  });
  damagedKeys.value = [];
}
