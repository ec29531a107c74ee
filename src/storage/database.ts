import { signal } from "@preact/signals";
import { createStore } from "idb-keyval";
import { FORMAT, isOlderFormat } from "./format.ts";
import { FORMAT_KEY, within } from "./keys.ts";
import type { Pair, Source, Writes } from "./source.ts";
import { sourceOf, writePairs } from "./source.ts";
import { StorageError, throwUnavailable } from "./trouble.ts";

const STORE = "records";

/** Far longer than a slow phone needs for a large store. Safari has been known never to answer. */
const LONGEST_OPENING_MS = 4000;

export type Connect = () => Promise<IDBDatabase>;

/** idb-keyval opens the database. Its own transactions cannot ask for durability, so only the connection is taken. */
export const connectTo =
  (name: string): Connect =>
  async () =>
    createStore(name, STORE)("readonly", (store) => store.transaction.db);

/** A request that was aborted can fail with `null`. */
const isBrowserFailure = (error: unknown): boolean => error instanceof DOMException || error === null;

const isFull = (error: unknown): boolean => error instanceof DOMException && error.name === "QuotaExceededError";

class OlderFormat extends Error {
  constructor(readonly format: number) {
    super();
  }
}

/** The format is asked for together with the job's first reads, but the job sees nothing until it has passed. */
async function withFormatCheck<T>(
  store: IDBObjectStore,
  job: (source: Source) => Promise<T>,
): Promise<{ result: T; isNew: boolean }> {
  const source = sourceOf(store);
  const format = source.get(FORMAT_KEY).then((stored) => {
    if (isOlderFormat(stored)) throw new OlderFormat(stored);
    if (stored !== undefined && stored !== FORMAT) throw new StorageError("format");
    return stored;
  });
  const afterCheck = async <Value>(reading: Promise<Value>): Promise<Value> =>
    (await Promise.all([reading, format]))[0];
  const result = await afterCheck(
    job({ get: (key) => afterCheck(source.get(key)), range: (range) => afterCheck(source.range(range)) }),
  );
  return { result, isNew: (await format) === undefined };
}

/** Commits all that `fill` writes, or none of it. */
async function commitWhole<T>(store: IDBObjectStore, fill: () => Promise<T>): Promise<T> {
  const { transaction } = store;
  const failure = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(undefined);
    transaction.onabort = () => resolve(transaction.error ?? new DOMException("", "AbortError"));
  });
  const result = await fill().catch((error) => {
    try {
      // Without the abort, the writes before the failing one would still commit.
      transaction.abort();
    } catch {
      // The browser has aborted it already.
    }
    throw error;
  });
  transaction.commit();
  if (await failure) throw await failure;
  return result;
}

/** IndexedDB's one store of records. When the browser fails, it throws a `StorageError`; a job's own errors pass. */
export class Database {
  /** The share of an older format's records that has been migrated, while that is under way. */
  readonly migrationProgress = signal<number>();

  /** Called when a database that had been given up on opens after all. */
  onLateOpen?: () => unknown;

  private connection?: IDBDatabase;
  private hasStalled = false;
  private hasMigrationFailed = false;

  constructor(private readonly connect: Connect) {}

  async read<T>(job: (source: Source) => Promise<T>): Promise<T> {
    try {
      return await this.transact("readonly", async (store) => (await withFormatCheck(store, job)).result);
    } catch (error) {
      if (!(error instanceof OlderFormat)) throw error;
      // A full phone cannot migrate, but can still show its data. Its next write tries again.
      if (!this.hasMigrationFailed) await this.migrate().catch(() => {});
      if (!this.hasMigrationFailed) return this.read(job);
      const { asIfMigrated } = await import("./migrate-store.ts").catch(throwUnavailable);
      return this.transact("readonly", async (store) => job(await asIfMigrated(store, error.format)));
    }
  }

  /** Everything that `job` returns is written and flushed, or nothing is. `job` may run twice. */
  async write(job: (source: Source) => Promise<Writes>): Promise<Writes> {
    try {
      return await this.transact("readwrite", async (store) => {
        const { result: writes, isNew } = await withFormatCheck(store, job);
        if (isNew) store.put(FORMAT, FORMAT_KEY);
        writePairs(store, writes);
        return writes;
      });
    } catch (error) {
      if (!(error instanceof OlderFormat)) throw error;
      await this.migrate();
      return this.write(job);
    }
  }

  /** Every record as it lies, whatever its format. */
  readRaw(): Promise<Pair[]> {
    return this.transact("readonly", (store) => sourceOf(store).range(within("")));
  }

  erase(): Promise<unknown> {
    return this.transact("readwrite", async (store) => store.clear());
  }

  private async migrate(): Promise<void> {
    this.hasMigrationFailed = true;
    const { migrateStore } = await import("./migrate-store.ts").catch(throwUnavailable);
    const show = (share?: number): void => {
      this.migrationProgress.value = share;
    };
    await this.transact("readwrite", (store) => migrateStore(store, show)).finally(show);
    this.hasMigrationFailed = false;
  }

  /** After one long wait it goes on trying, but no longer holds up play. */
  private open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        this.hasStalled = true;
        reject(new StorageError("unavailable"));
      };
      const timer = setTimeout(giveUp, this.hasStalled ? 0 : LONGEST_OPENING_MS);
      this.connect()
        .then(
          (connection) => {
            this.connection = connection;
            if (this.hasStalled) this.onLateOpen?.();
            this.hasStalled = false;
            resolve(connection);
          },
          (error) => reject(new StorageError(isFull(error) ? "full" : "unavailable", error)),
        )
        .finally(() => clearTimeout(timer));
    });
  }

  private async transact<T>(
    mode: IDBTransactionMode,
    use: (store: IDBObjectStore) => Promise<T>,
    isRetry = false,
  ): Promise<T> {
    const connection = this.connection ?? (await this.open());
    try {
      const store = connection.transaction(STORE, mode, { durability: "strict" }).objectStore(STORE);
      return await (mode === "readonly" ? use(store) : commitWhole(store, () => use(store)));
    } catch (error) {
      if (!isBrowserFailure(error)) throw error;
      if (isFull(error)) throw new StorageError("full", error);
      // iOS drops connections without a `close` event.
      this.connection = undefined;
      if (isRetry) throw new StorageError("unavailable", error);
      return this.transact(mode, use, true);
    }
  }
}
