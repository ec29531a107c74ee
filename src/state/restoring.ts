import { partyOf, titleOf } from "../campaign/campaign-state.ts";
import { readCampaigns } from "../storage/library.ts";
import type { Backup } from "../transfer/backup.ts";
import type { OnClash } from "../transfer/restore.ts";
import { clashOf, restore, stateOf } from "../transfer/restore.ts";
import type { App } from "./app.ts";
import type { Query } from "./query.ts";

export { openFile } from "../transfer/file.ts";
export type { Backup, OnClash };

export interface CampaignPreview {
  title: string;
  names: string[];
  logEntries: number;
  isDeleted: boolean;
  /** Another version of it is on this phone. */
  clashes: boolean;
}

export const previewQuery =
  ({ campaigns }: Backup): Query<CampaignPreview[]> =>
  async (tx) => {
    const here = await readCampaigns(tx);
    return campaigns.map((incoming) => ({
      title: titleOf(stateOf(incoming)),
      names: partyOf(stateOf(incoming)).map(({ name }) => name),
      logEntries: incoming.log.length,
      isDeleted: !!incoming.deletedAt,
      clashes: !!clashOf(incoming, here),
    }));
  };

/** Restores all of it, or throws and restores none. */
export const restoreBackup = ({ store, now, newId }: App, backup: Backup, onClash: OnClash): Promise<void> =>
  store.saveOrThrow(restore(backup, { onClash, at: now(), newId }));
