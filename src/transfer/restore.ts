import type { CampaignState } from "../campaign/campaign-state.ts";
import { settingsOf, sheetParts, titleOf } from "../campaign/campaign-state.ts";
import { LINE_LIMIT, textProblem } from "../campaign/limits.ts";
import { bookkeepingSlot, NEW_BOOKKEEPING } from "../storage/bookkeeping.ts";
import type { CampaignSnapshot } from "../storage/campaign-model.ts";
import { CAMPAIGN_MODEL, countDice } from "../storage/campaign-model.ts";
import { ASIDE_PREFIX, logKey, SOLO } from "../storage/keys.ts";
import { readCampaigns, setDeletedAt } from "../storage/library.ts";
import { changePrefs } from "../storage/prefs.ts";
import { writeParts } from "../storage/snapshot.ts";
import type { Job, Transaction } from "../storage/transaction.ts";
import type { Backup, CampaignBackup } from "./backup.ts";
import { identityOf, singlePartsOf } from "./backup.ts";
import { restoreSolo } from "./restore-solo.ts";
export type OnClash = "keep both" | "replace";

export interface RestoreOptions {
  onClash: OnClash;
  at: number;
  newId(): string;
}

export const stateOf = (saved: CampaignBackup): CampaignState => ({
  ...singlePartsOf(saved),
  ...sheetParts(saved.sheets),
});

export const clashOf = (incoming: CampaignBackup, here: readonly CampaignSnapshot[]): CampaignSnapshot | undefined =>
  incoming.deletedAt ? undefined : here.find((own) => !own.bookkeeping.deletedAt && identityOf(own) === incoming.id);

const isDeletedTwin = (incoming: CampaignBackup, own: CampaignSnapshot): boolean =>
  !!incoming.deletedAt && identityOf(own) === incoming.id && own.bookkeeping.changedAt === incoming.changedAt;

function asCopy(state: CampaignState): CampaignState {
  const name = `${titleOf(state)} (restored)`;
  return textProblem(name, LINE_LIMIT) ? state : { ...state, campaign: { ...settingsOf(state), name } };
}

function writeCampaign(tx: Transaction, scope: string, incoming: CampaignBackup, isCopy: boolean): void {
  const { id, changedAt, deletedAt, log } = incoming;
  writeParts(tx, CAMPAIGN_MODEL, scope, isCopy ? asCopy(stateOf(incoming)) : stateOf(incoming));
  for (const [index, entry] of log.entries()) tx.putUnchecked(logKey(scope, index + 1), entry);
  const origin = isCopy || scope === id ? undefined : id;
  const counted = log.reduce(countDice, NEW_BOOKKEEPING);
  tx.put(bookkeepingSlot(scope), { ...counted, logged: log.length, origin, changedAt, deletedAt });
}

/** Returns the campaign to show afterwards, if there is one. */
async function restoreCampaigns(
  tx: Transaction,
  backup: Backup,
  { onClash, at, newId }: RestoreOptions,
): Promise<string | undefined> {
  const here = await readCampaigns(tx);
  const taken = new Set([SOLO, ...here.map(({ scope }) => scope)]);
  let toOpen: string | undefined;
  for (const incoming of backup.campaigns) {
    if (here.some((own) => isDeletedTwin(incoming, own))) continue;
    const clash = clashOf(incoming, here);
    const isCopy = !!clash && onClash === "keep both";
    if (clash && !isCopy) await setDeletedAt(tx, clash.scope, at);
    const scope = taken.has(incoming.id) ? newId() : incoming.id;
    taken.add(scope);
    writeCampaign(tx, scope, incoming, isCopy);
    if (!incoming.deletedAt && !isCopy && (incoming.open || !toOpen)) toOpen = scope;
  }
  return toOpen;
}

async function restoreUnreadable(tx: Transaction, { unreadable, exportedAt }: Backup): Promise<void> {
  for (const { key, value } of unreadable) {
    const place = key.startsWith(ASIDE_PREFIX) ? key : `${ASIDE_PREFIX}${exportedAt}/${key}`;
    if ((await tx.source.get(place)) === undefined) tx.putUnchecked(place, value);
  }
}

/** Only ever adds. Choices already made on this phone win over the backup's. */
export const restore =
  (backup: Backup, options: RestoreOptions): Job =>
  async (tx) => {
    const toOpen = await restoreCampaigns(tx, backup, options);
    await restoreSolo(tx, backup);
    await restoreUnreadable(tx, backup);
    await changePrefs(tx, (own) => ({
      ...backup.settings,
      ...own,

      campaign: toOpen ?? own.campaign,
    }));
  };
