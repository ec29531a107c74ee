import { promisifyRequest } from "idb-keyval";
import type { KeyRange } from "./keys.ts";

export type Pair = [key: string, value: unknown];

/** `undefined` deletes the key. */
export type Writes = Map<string, unknown>;

/** Somewhere to read records from, unvalidated. */
export interface Source {
  get(key: string): Promise<unknown>;
  /** In key order. */
  range(range: KeyRange): Promise<Pair[]>;
}

export async function readPairs(store: IDBObjectStore, bounds: IDBKeyRange, limit?: number): Promise<Pair[]> {
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(bounds, limit)),
    promisifyRequest(store.getAll(bounds, limit)),
  ]);
  return keys.map((key, index) => [key as string, values[index]]);
}

export const sourceOf = (store: IDBObjectStore): Source => ({
  get: (key) => promisifyRequest(store.get(key)),
  range: (range) => readPairs(store, IDBKeyRange.bound(...range)),
});

export function writePairs(store: IDBObjectStore, writes: Iterable<Pair>): void {
  for (const [key, value] of writes) value === undefined ? store.delete(key) : store.put(value, key);
}
