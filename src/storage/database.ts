import { createStore, promisifyRequest } from "idb-keyval";
import { FORMAT_KEY, type Range } from "./keys.ts";

export const FORMAT = 1;

const STORE = "records";

export type Pair = [key: string, value: unknown];

/** `undefined` deletes the key. */
export type Writes = Map<string, unknown>;

export interface Source {
  get(key: string): Promise<unknown>;
  range(range: Range): Promise<Pair[]>;
}

/** The stored data is in a format that this release must not touch. */
export class OtherFormat extends Error {}

let connection = createStore("porchlight", STORE);

const sourceOf = (store: IDBObjectStore): Source => ({
  get: (key) => promisifyRequest(store.get(key)),
  async range(range) {
    const bounds = IDBKeyRange.bound(...range);
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(bounds)),
      promisifyRequest(store.getAll(bounds)),
    ]);
    return keys.map((key, index) => [key as string, values[index]]);
  },
});

async function withStore<T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => Promise<T>): Promise<T> {
  try {
    return await connection(mode, use);
  } catch (error) {
    if (!(error instanceof DOMException) || error.name === "QuotaExceededError") throw error;
    // iOS drops connections without a `close` event, and idb-keyval would go on using the dead one.
    connection = createStore("porchlight", STORE);
    return connection(mode, use);
  }
}

/** The format is asked for together with the job's first reads, but the job sees nothing until it has passed. */
async function checked<T>(store: IDBObjectStore, job: (source: Source) => Promise<T>): Promise<[T, unknown]> {
  const source = sourceOf(store);
  const format = source.get(FORMAT_KEY).then((stored) => {
    if (stored !== undefined && stored !== FORMAT) throw new OtherFormat();
    return stored;
  });
  const afterCheck = async <Value>(reading: Promise<Value>): Promise<Value> =>
    (await Promise.all([reading, format]))[0];
  const guarded: Source = {
    get: (key) => afterCheck(source.get(key)),
    range: (range) => afterCheck(source.range(range)),
  };
  return Promise.all([job(guarded), format]);
}

export const read = <T>(job: (source: Source) => Promise<T>): Promise<T> =>
  withStore("readonly", async (store) => (await checked(store, job))[0]);

/** One transaction: everything that `job` returns is written, or nothing is. `job` may run twice. */
export const write = (job: (source: Source) => Promise<Writes>, durable = false): Promise<Writes> =>
  withStore("readwrite", async (opened) => {
    const store = durable
      ? opened.transaction.db.transaction(STORE, "readwrite", { durability: "strict" }).objectStore(STORE)
      : opened;
    const { transaction } = store;
    const [writes, format] = await checked(store, job);
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
    try {
      if (!format) store.put(FORMAT, FORMAT_KEY);
      for (const [key, value] of writes) value === undefined ? store.delete(key) : store.put(value, key);
      transaction.commit();
    } catch (error) {
      // Without the abort, the writes before the failing one would still commit.
      finished.catch(() => {});
      transaction.abort();
      throw error;
    }
    await finished;
    return writes;
  });

/** Every record as it lies, whatever its format. */
export const readRaw = (): Promise<Pair[]> => withStore("readonly", (store) => sourceOf(store).range(["", "\uffff"]));

export const eraseDatabase = (): Promise<unknown> =>
  withStore("readwrite", (store) => {
    store.clear();
    return promisifyRequest(store.transaction);
  });
