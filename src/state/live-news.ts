import { computed } from "@preact/signals";
import { readPage } from "../storage/log.ts";
import { entrySchema } from "../storage/schemas/log.ts";
import type { App } from "./app.ts";
import type { NumberedEntry } from "./log.ts";
import type { Query } from "./query.ts";

/** A phone that has been away is told of no more than these. The log has the rest. */
const MOST_AT_ONCE = 50;

/**
 * Calls `listener` with the entries that other phones add to the open campaign's log, oldest first. It reads them from
 * storage, so every tab hears, whichever took them in.
 */
export function watchNews({ store, campaign }: App, listener: (entries: NumberedEntry[]) => void): () => void {
  const { scope, bookkeeping } = campaign.snapshot.peek();
  let heard = bookkeeping.logged;
  return computed(() => campaign.snapshot.value.bookkeeping.logged).subscribe(async (logged) => {
    const [since, size] = [heard, Math.min(logged - heard, MOST_AT_ONCE)];
    if (size <= 0 || scope !== campaign.id.peek()) return;
    heard = logged;
    const { entries } = await store.query(readPage(scope, entrySchema, { size, from: logged }));
    const news = entries.filter(({ from, number, undone }) => from && number > since && !undone);
    if (news.length) listener(news.reverse());
  });
}

/** The latest dice that another phone threw, and that stand. Old ones are not looked for. */
export const lastThrowQuery =
  ({ campaign }: App): Query<NumberedEntry | undefined> =>
  async (tx) => {
    const { entries } = await readPage(campaign.id.peek(), entrySchema, { size: MOST_AT_ONCE })(tx);
    return entries.find((entry) => entry.from && hasDice(entry) && !entry.undone && !entry.amended);
  };

export const hasDice = ({ roll, group, loose, initiative }: NumberedEntry): boolean =>
  !!(roll ?? group ?? loose ?? initiative);
