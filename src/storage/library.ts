import type { CampaignAction } from "../campaign/actions.ts";
import { type CampaignState, partyOf, titleOf } from "../campaign/campaign-state.ts";
import { randomId } from "../dice/roll.ts";
import { type Head, isLiveCampaign, readHead, readHeads } from "./head.ts";
import { headKey, SOLO, within } from "./keys.ts";
import { type Ledger, readLedger, record } from "./ledger.ts";
import { changePrefs } from "./prefs.ts";
import { perform } from "./session.ts";
import { TABLE_BOOK } from "./table-book.ts";
import type { Job } from "./transaction.ts";

export interface CampaignSummary {
  id: string;
  title: string;
  names: string[];
  head: Head;
}

/** Every campaign that has been played in, deleted ones too. */
const readCampaignIds: Job<string[]> = async (tx) =>
  (await tx.source.range(within(headKey()))).map(([key]) => key.slice(headKey().length)).filter((id) => id !== SOLO);

export const readCampaigns: Job<Ledger<CampaignState>[]> = async (tx) =>
  Promise.all((await readCampaignIds(tx)).map((id) => readLedger<CampaignState>(tx, TABLE_BOOK, id)));

/** Most recently played first. */
export const readLibrary: Job<CampaignSummary[]> = async (tx) =>
  (await readCampaigns(tx))
    .map(({ scope, parts, head }) => ({
      id: scope,
      title: titleOf(parts),
      names: partyOf(parts).map(({ name }) => name),
      head,
    }))
    .sort((a, b) => (b.head.changedAt ?? 0) - (a.head.changedAt ?? 0));

const switchTo = (campaign: string): Job => changePrefs((prefs) => ({ ...prefs, campaign }));

export const openCampaign = (id: string): Promise<boolean> => perform(switchTo(id));

/** A campaign comes into being with its first action. */
export function startCampaign(firstAction: CampaignAction): Promise<boolean> {
  const id = randomId();
  const begin = record(TABLE_BOOK, id, firstAction);
  return perform(async (tx) => {
    await begin(tx);
    await switchTo(id)(tx);
  });
}

const setDeleted =
  (id: string, deletedAt: number | undefined): Job =>
  async (tx) =>
    tx.put(headKey(id), { ...(await readHead(tx, id)), deletedAt });

export function deleteCampaign(id: string): Promise<boolean> {
  const [at, fresh] = [Date.now(), randomId()];
  return perform(async (tx) => {
    await setDeleted(id, at)(tx);
    const next = (await readHeads(tx)).filter(isLiveCampaign).find(([other]) => other !== id)?.[0];
    await changePrefs((prefs) => (prefs.campaign === id ? { ...prefs, campaign: next ?? fresh } : prefs))(tx);
  });
}

export const restoreCampaign = (id: string): Promise<boolean> =>
  perform(async (tx) => {
    await setDeleted(id, undefined)(tx);
    await switchTo(id)(tx);
  });
