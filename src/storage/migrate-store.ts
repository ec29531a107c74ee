import { promisifyRequest } from "idb-keyval";
import { FORMAT, isOlderFormat } from "./format.ts";
import type { KeyRange } from "./keys.ts";
import { ALL_LOGS_PREFIX, FORMAT_KEY, within } from "./keys.ts";
import { migrate } from "./migrate.ts";
import { overlay } from "./overlay.ts";
import type { Pair, Source, Writes } from "./source.ts";
import { readPairs, sourceOf, writePairs } from "./source.ts";

const LOG_ENTRIES_AT_ONCE = 2000;

function changesFor(pairs: Pair[], format: number): Writes {
  const before = Object.fromEntries(pairs);
  const after = migrate("records", before, format);
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  return new Map(keys.filter((key) => before[key] !== after[key]).map((key) => [key, after[key]]));
}

/** An upgrade sees these together, so it can move data between them. */
async function readAllButLogs(source: Source): Promise<Pair[]> {
  const [first, last] = within(ALL_LOGS_PREFIX);
  return (await Promise.all([source.range(["", first]), source.range([last, "\uffff"])])).flat();
}

/**
 * Brings every record to the current format inside the store's own transaction, so a phone that dies half-way keeps
 * the old format whole. `onProgress` gets the share that is done.
 */
export async function migrateStore(store: IDBObjectStore, onProgress: (share: number) => void): Promise<void> {
  const source = sourceOf(store);
  const format = await source.get(FORMAT_KEY);
  // Another tab got here first.
  if (!isOlderFormat(format)) return;
  writePairs(store, changesFor(await readAllButLogs(source), format));

  let [from, last] = within(ALL_LOGS_PREFIX);
  const total = await promisifyRequest(store.count(IDBKeyRange.bound(from, last)));
  for (let done = 0; done < total; done += LOG_ENTRIES_AT_ONCE) {
    onProgress(done / total);
    const entries = await readPairs(store, IDBKeyRange.bound(from, last, true), LOG_ENTRIES_AT_ONCE);
    writePairs(store, changesFor(entries, format));
    from = entries.at(-1)?.[0] ?? last;
  }
  store.put(FORMAT, FORMAT_KEY);
}

/** The old records as they would be after migrating, for when that cannot be written. */
export async function asIfMigrated(store: IDBObjectStore, format: number): Promise<Source> {
  const source = sourceOf(store);
  const others = migrate("records", Object.fromEntries(await readAllButLogs(source)), format);
  const readLog = async (range: KeyRange): Promise<Pair[]> =>
    range[0].startsWith(ALL_LOGS_PREFIX)
      ? Object.entries(migrate("records", Object.fromEntries(await source.range(range)), format))
      : [];
  const logs: Source = { range: readLog, get: async (key) => (await readLog([key, key]))[0]?.[1] };
  return overlay(logs, new Map(Object.entries(others)));
}
