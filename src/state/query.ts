import { LIVE_PREFIX, PREFS_KEY } from "../storage/keys.ts";
import type { Writes } from "../storage/source.ts";
import type { Job } from "../storage/transaction.ts";
import type { AppBase } from "./base.ts";
/** Something to read from storage. */
export type Query<T> = Job<T>;

/** Preferences and drafts change with every key pressed, and no query reads them or a live table's records. */
const isPassing = (writes: Writes): boolean =>
  [...writes.keys()].every((key) => key === PREFS_KEY || key.startsWith(LIVE_PREFIX)) ||
  (writes.size === 2 && [...writes.keys()].some((key) => key.endsWith("/drafts")));

/** Calls `listener` whenever what was played may have changed. `isOwn` tells a change made in this tab. */
export const onDataChange = ({ store }: AppBase, listener: (isOwn: boolean) => unknown): (() => void) =>
  store.onChange((writes) => (writes && isPassing(writes)) || listener(!!writes));

/** Shows the query's result now and after each change, until the returned function is called. */
export function watchQuery<T>(app: AppBase, query: Query<T>, show: (result: T) => void): () => void {
  let isWanted = true;
  const load = (): unknown => app.store.query(query).then((result) => isWanted && show(result));
  load();
  const stop = onDataChange(app, load);
  return () => {
    isWanted = false;
    stop();
  };
}
