import * as v from "valibot";
import type { LogEntry } from "../campaign/campaign-state.ts";
import { MAX_SHEETS } from "../campaign/limits.ts";
import { readHead } from "./head.ts";
import { logKey, logNumber } from "./keys.ts";
import type { Logged } from "./ledger.ts";
import { flag, id, listOf, name, passage, time } from "./schema-kit.ts";
import { diceSchema, looseSchema, rollSchema } from "./table-schema.ts";
import type { Job, Schema } from "./transaction.ts";

export const LOGGED = { at: time, undone: flag, amended: flag };

export const entrySchema: Schema<Logged<LogEntry>> = v.object({
  ...LOGGED,
  text: passage,
  sheets: listOf(id, MAX_SHEETS + 1),
  roll: v.optional(rollSchema),
  loose: v.optional(looseSchema),
  initiative: v.optional(listOf(v.object({ name, rolls: listOf(diceSchema, 1000, 1) }), MAX_SHEETS + 1)),
  note: flag,
});

export type Numbered<Entry> = Logged<Entry> & { number: number };

interface Page<Entry> {
  /** Newest first. */
  entries: Numbered<Entry>[];
  /** Where the next page starts, or 0 at the end of the log. */
  older: number;
}

interface PageRequest<Entry> {
  size: number;
  from?: number;
  wanted?(entry: Logged<Entry>): boolean;
  /** Ends the page at the first entry that fails. */
  inside?(entry: Logged<Entry>): boolean;
}

const LONGEST_STRIDE = 2000;

/** Reads backwards in growing strides, so that a page costs what it holds, however long the log is. */
export const readPage =
  <Entry>(scope: string, schema: Schema<Logged<Entry>>, request: PageRequest<Entry>): Job<Page<Entry>> =>
  async (tx) => {
    const { size, wanted = () => true, inside = () => true } = request;
    const entries: Numbered<Entry>[] = [];
    let last = request.from ?? (await readHead(tx, scope)).logged;
    for (let stride = Math.min(size, LONGEST_STRIDE); last > 0; stride = Math.min(stride * 2, LONGEST_STRIDE)) {
      const first = Math.max(1, last - stride + 1);
      for (const [key, entry] of (
        await tx.range([logKey(scope, first), logKey(scope, last)], () => schema)
      ).reverse()) {
        const number = logNumber(key);
        if (!inside(entry)) return { entries, older: number };
        if (wanted(entry)) entries.push({ ...entry, number });
        if (entries.length === size) return { entries, older: number - 1 };
      }
      last = first - 1;
    }
    return { entries, older: 0 };
  };
