import type { LogEntry } from "../campaign/campaign-state.ts";
import type { Numbered, Page } from "../storage/log.ts";
import { readPage } from "../storage/log.ts";
import { entrySchema } from "../storage/schemas/log.ts";
import type { App } from "./app.ts";
import type { Query } from "./query.ts";
export type NumberedEntry = Numbered<LogEntry>;

/** With no sheet's id, every entry passes. */
const concerning = (who: string) => (entry: LogEntry) => !who || entry.sheets.includes(who);

export const logPageQuery = (scope: string, who: string, size: number, from?: number): Query<Page<LogEntry>> =>
  readPage(scope, entrySchema, { size, from, wanted: concerning(who) });

/** Oldest first. */
export async function readEvening(
  { store, campaign }: App,
  who: string,
  evening: number,
  eveningOf: (moment: number) => number,
): Promise<NumberedEntry[]> {
  const { entries } = await store.query(
    readPage(campaign.snapshot.peek().scope, entrySchema, {
      size: Infinity,
      wanted: (entry) => eveningOf(entry.at) === evening && concerning(who)(entry),
      inside: ({ at }) => at >= evening,
    }),
  );
  return entries.reverse();
}
