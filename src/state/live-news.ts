import { computed } from "@preact/signals";
import { readPage } from "../storage/log.ts";
import { entrySchema } from "../storage/schemas/log.ts";
import type { App } from "./app.ts";
import type { NumberedEntry } from "./log.ts";

/** A phone that has been away is told of no more than these. The log has the rest. */
const MOST_AT_ONCE = 50;

/**
 * Calls `listener` with the entries that other phones add to the open campaign's log, oldest first. It reads them from
 * storage, so every tab hears, whichever took them in. With `catchesUp` it begins with the latest that are there.
 */
export function watchNews(
  { store, campaign }: App,
  listener: (entries: NumberedEntry[]) => void,
  catchesUp = false,
): () => void {
  const { scope, bookkeeping } = campaign.snapshot.peek();
  let heard = catchesUp ? 0 : bookkeeping.logged;
  return computed(() => campaign.snapshot.value.bookkeeping.logged).subscribe(async (logged) => {
    const [since, size] = [heard, Math.min(logged - heard, MOST_AT_ONCE)];
    if (size <= 0 || scope !== campaign.id.peek()) return;
    heard = logged;
    const { entries } = await store.query(readPage(scope, entrySchema, { size, from: logged }));
    const news = entries.filter(({ from, number, undone }) => from && number > since && !undone);
    if (news.length) listener(news.reverse());
  });
}
