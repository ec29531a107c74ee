import { readAllBookkeeping } from "../storage/bookkeeping.ts";
import { logKey } from "../storage/keys.ts";
import type { App } from "./app.ts";
import type { Query } from "./query.ts";

const DAY = 24 * 60 * 60 * 1000;
const WEEK = 7 * DAY;

/** A time far in the future came from a wrong clock, and says nothing of when it really was. */
const believed = (time: number | undefined, now: number): number =>
  time === undefined || time > now + DAY ? -Infinity : time;

export function hasBeenRemindedOrBackedUp({ prefs, clock }: App): boolean {
  const { backedUpAt, remindedAt } = prefs.value;
  return [backedUpAt, remindedAt].some((time) => believed(time, clock.now()) > clock.now() - WEEK);
}

/** Whether anything begun over a week ago, and more than a guest's passing rolls, has changed since the last backup. */
export const needsBackupQuery =
  ({ campaign, seats, prefs, clock }: App): Query<boolean> =>
  async (tx) => {
    const now = clock.now();
    const isOpenOneWorthKeeping = seats.all.peek().length > 0 || !!campaign.state.peek().town;
    for (const [scope, { deletedAt, changedAt = now, applied, logged }] of await readAllBookkeeping(tx)) {
      // One that no tab has changed is just as it was imported.
      const hasChanged = applied.length > 0 && changedAt > believed(prefs.peek().backedUpAt, now);
      const isWorthKeeping =
        deletedAt === undefined && (scope === campaign.id.peek() ? isOpenOneWorthKeeping : logged > 0);
      if (!hasChanged || !isWorthKeeping) continue;
      const first = (await tx.source.get(logKey(scope, 1))) as { at?: number } | undefined;
      if (believed(first?.at, now) < now - WEEK) return true;
    }
    return false;
  };
