import type { CampaignAction } from "../campaign/actions.ts";
import { onStageOf, titleOf } from "../campaign/campaign-state.ts";
import { readCampaigns } from "../storage/library.ts";
import type { App } from "./app.ts";
import type { Query } from "./query.ts";
export interface CampaignSummary {
  id: string;
  title: string;
  names: string[];
  changedAt?: number;
  deletedAt?: number;
  isLive?: boolean;
}

/** Most recently played first. */
export const libraryQuery: Query<CampaignSummary[]> = async (tx) =>
  (await readCampaigns(tx))
    .map(({ scope, parts, bookkeeping: { changedAt, deletedAt, isLive } }) => ({
      id: scope,
      title: titleOf(parts),
      names: onStageOf(parts).map(({ name }) => name),
      changedAt,
      deletedAt,
      isLive,
    }))
    .sort((a, b) => (b.changedAt ?? 0) - (a.changedAt ?? 0));

export const openCampaign = ({ setPrefs }: App, id: string): Promise<boolean> => setPrefs({ campaign: id });

/** A campaign comes into being with its first action. */
export const startCampaign = ({ save, newId }: App, action: CampaignAction): Promise<boolean> =>
  save({ type: "startCampaign", scope: newId(), action });

export const deleteCampaign = ({ save, newId }: App, id: string): Promise<boolean> =>
  save({ type: "deleteCampaign", scope: id, replacement: newId() });

export const restoreCampaign = ({ save }: App, id: string): Promise<boolean> =>
  save({ type: "restoreCampaign", scope: id });
