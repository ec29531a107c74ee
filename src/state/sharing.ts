import type { CampaignAction } from "../campaign/actions.ts";
import type { CampaignState } from "../campaign/campaign-state.ts";
import { sheetPart } from "../campaign/campaign-state.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import type { CampaignSnapshot } from "../storage/campaign-model.ts";
import { readCampaigns } from "../storage/library.ts";
import type { SharedItem } from "../transfer/shared-item.ts";
import type { App } from "./app.ts";
import type { Query } from "./query.ts";

export { seal as fileTextOf } from "../transfer/envelope.ts";
export { linkPath, type SharedItem, sharedItemIn } from "../transfer/shared-item.ts";

/** A sheet as it is handed over: under its own name, with the house rules that it is played by. */
export function sheetToShare({ campaign }: App, { renamedFrom, ...sheet }: Sheet): SharedItem {
  const { name: _, ...houseRules } = campaign.settings.peek();
  return { sheet: { ...sheet, name: renamedFrom ?? sheet.name }, houseRules };
}

export interface Holder {
  id: string;
  state: CampaignState;
}

/** The campaign that already holds this sheet or town: the open one if it does, or else the one played last. */
export const holderQuery =
  (openId: string, item: SharedItem): Query<Holder | null> =>
  async (tx) => {
    const holds = ({ parts }: CampaignSnapshot): boolean =>
      "town" in item ? parts.town?.id === item.town.id : !!parts[sheetPart(item.sheet.id)];
    const holders = (await readCampaigns(tx))
      .filter((one) => one.bookkeeping.deletedAt === undefined && holds(one))
      .sort((a, b) => (b.bookkeeping.changedAt ?? 0) - (a.bookkeeping.changedAt ?? 0));
    const holder = holders.find(({ scope }) => scope === openId) ?? holders[0];
    return holder ? { id: holder.scope, state: holder.parts } : null;
  };

/** Makes the change in that campaign, and opens it. */
export async function actIn(app: App, id: string, action: CampaignAction): Promise<boolean> {
  if (!(await app.save({ type: "act", scope: id, action }))) return false;
  if (id !== app.campaign.id.peek()) await app.setPrefs({ campaign: id });
  return true;
}
