import { onStageOf, titleOf } from "../campaign/campaign-state.ts";
import { readCampaigns } from "../storage/library.ts";
import type { Backup } from "../transfer/backup.ts";
import type { Standing } from "../transfer/placement.ts";
import { standingOf, stateOf } from "../transfer/placement.ts";
import type { OnClash, Placed, Restored } from "../transfer/restore.ts";
import { restore } from "../transfer/restore.ts";
import type { App } from "./app.ts";
import type { Query } from "./query.ts";

export { openFile } from "../transfer/file.ts";
export type { Backup, OnClash, Placed, Restored };

export interface CampaignPreview {
  title: string;
  names: string[];
  logEntries: number;
  isDeleted: boolean;
  standing: Standing["kind"];
}

export const previewQuery =
  ({ campaigns }: Backup): Query<CampaignPreview[]> =>
  async (tx) => {
    const here = await readCampaigns(tx);
    return Promise.all(
      campaigns.map(async (incoming) => ({
        title: titleOf(stateOf(incoming)),
        names: onStageOf(stateOf(incoming)).map(({ name }) => name),
        logEntries: incoming.log.length,
        isDeleted: incoming.deletedAt !== undefined,
        standing: (await standingOf(tx, incoming, here)).kind,
      })),
    );
  };

/** Restores all of it, or throws and restores none. Afterwards the open campaign is up to date. */
export async function restoreBackup(
  { store, clock, newId, campaign }: App,
  backup: Backup,
  onClash: OnClash,
): Promise<Restored> {
  const job = restore(backup, { onClash, at: clock.now(), newId });
  let restored: Restored | undefined;
  await store.saveOrThrow(async (tx) => {
    restored = await job(tx);
  });
  await campaign.load();
  return restored as Restored;
}
