import { readBookkeeping } from "./bookkeeping.ts";
import { logKey, logNumber, logPrefix, within } from "./keys.ts";
import type { Schema } from "./schemas/fields.ts";
import type { Logged } from "./schemas/log.ts";
import type { Job, Transaction } from "./transaction.ts";

export type Numbered<Entry> = Logged<Entry> & { number: number };

export interface Page<Entry> {
  /** Newest first. */
  entries: Numbered<Entry>[];
  /** Where the next page starts, or 0 at the end of the log. */
  older: number;
}

interface PageRequest<Entry> {
  size: number;
  from?: number;
  wanted?(entry: Logged<Entry>): boolean;
}

const LONGEST_STRIDE = 2000;

/** Reads backwards in growing strides, so that a page costs what it holds, however long the log is. */
export const readPage =
  <Entry>(scope: string, schema: Schema<Logged<Entry>>, request: PageRequest<Entry>): Job<Page<Entry>> =>
  async (tx) => {
    const { size, wanted = () => true } = request;
    const entries: Numbered<Entry>[] = [];
    let last = request.from ?? (await readBookkeeping(tx, scope)).logged;
    for (let stride = Math.min(size, LONGEST_STRIDE); last > 0; stride = Math.min(stride * 2, LONGEST_STRIDE)) {
      const first = Math.max(1, last - stride + 1);
      for (const [key, entry] of (
        await tx.range([logKey(scope, first), logKey(scope, last)], () => schema)
      ).reverse()) {
        const number = logNumber(key);

        if (wanted(entry)) entries.push({ ...entry, number });
        if (entries.length === size) return { entries, older: number - 1 };
      }
      last = first - 1;
    }
    return { entries, older: 0 };
  };

export const readWholeLog = async <Entry>(tx: Transaction, scope: string, schema: Schema<Entry>): Promise<Entry[]> =>
  (await tx.range(within(logPrefix(scope)), () => schema)).map(([, entry]) => entry);
