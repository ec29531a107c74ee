import { titleOf } from "../campaign/campaign-state.ts";
import { bookkeepingSlot, readBookkeeping, readLatestCampaign } from "./bookkeeping.ts";
import type { CampaignSnapshot } from "./campaign-model.ts";
import { readCampaign } from "./campaign-model.ts";
import { bookkeepingKey, SOLO, within } from "./keys.ts";
import { changePrefs, readPrefs } from "./prefs.ts";
import type { Job, Transaction } from "./transaction.ts";
/** Every campaign that has been played in, deleted ones too. */
export const readCampaigns: Job<CampaignSnapshot[]> = async (tx) => {
  const scopes = (await tx.source.range(within(bookkeepingKey()))).map(([key]) => key.slice(bookkeepingKey().length));
  return Promise.all(scopes.filter((scope) => scope !== SOLO).map((scope) => readCampaign(tx, scope)));
};

export async function setDeletedAt(tx: Transaction, scope: string, deletedAt: number | undefined): Promise<void> {
  tx.put(bookkeepingSlot(scope), { ...(await readBookkeeping(tx, scope)), deletedAt });
}

export const switchCampaign = (tx: Transaction, campaign: string): Promise<void> =>
  changePrefs(tx, (prefs) => ({ ...prefs, campaign, justDeleted: undefined }));

/** If it was open, the campaign played before it opens, or else an empty one with the id `replacement`. */
export async function moveToDeleted(tx: Transaction, scope: string, replacement: string, at: number): Promise<void> {
  await setDeletedAt(tx, scope, at);
  if ((await readPrefs(tx)).campaign !== scope) return;
  const opened = (await readLatestCampaign(tx, scope)) ?? replacement;
  const title = titleOf((await readCampaign(tx, scope)).parts);
  const justDeleted = { campaign: scope, title, opened, after: (await readBookkeeping(tx, opened)).latest?.id };
  await changePrefs(tx, (prefs) => ({ ...prefs, campaign: opened, justDeleted }));
}
