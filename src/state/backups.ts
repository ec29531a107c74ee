import type { Bookkeeping } from "../storage/bookkeeping.ts";
import { readAllBookkeeping } from "../storage/bookkeeping.ts";
import { moveDamagedAside, readDamaged } from "../storage/damaged.ts";
import { rawBackupText, readBackup } from "../transfer/backup.ts";
import { seal } from "../transfer/envelope.ts";
import type { App } from "./app.ts";
import type { Query } from "./query.ts";
/** `isPartial` means that storage could not be read, so the backup holds only what the app has open. */
export async function makeBackup({ store }: App, at: number): Promise<{ text: string; isPartial: boolean }> {
  const damaged = await readDamaged(store).catch(() => []);
  const text = seal(await store.query(readBackup(at, damaged)));
  return { text, isPartial: !!store.jobs.readTrouble.peek() };
}

export const makeRawBackup = ({ store, now }: App): Promise<string> => rawBackupText(store.database, now());

export const setDamagedAside = ({ store, newId }: App): Promise<void> => moveDamagedAside(store, newId());

export const eraseEverything = ({ store }: App): Promise<void> => store.erase();

/** Whether anything more than a guest's passing rolls has changed since `since`. */
export const unbackedChangesQuery =
  ({ campaign, seats }: App, since: number): Query<boolean> =>
  async (tx) => {
    const { scope: open, parts } = campaign.snapshot.peek();
    const isWorthKeeping = (scope: string, { logged }: Bookkeeping): boolean =>
      scope === open ? seats.party.peek().length > 0 || !!parts.town : logged > 0;
    return (await readAllBookkeeping(tx)).some(
      ([scope, kept]) => !kept.deletedAt && (kept.changedAt ?? 0) > since && isWorthKeeping(scope, kept),
    );
  };
