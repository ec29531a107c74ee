import { type CampaignState, settingsOf, sheetParts, titleOf } from "../campaign/campaign-state.ts";
import { LINE_LIMIT, textProblem } from "../campaign/limits.ts";
import { randomId } from "../dice/roll.ts";
import { type Backup, type CampaignBackup, identityOf, singlePartsOf } from "./backup.ts";
import { EMPTY_HEAD } from "./head.ts";
import { ASIDE_PREFIX, headKey, logKey, SOLO, stateKey } from "./keys.ts";
import type { Ledger } from "./ledger.ts";
import { readCampaigns } from "./library.ts";
import { changePrefs } from "./prefs.ts";
import { restoreSolo } from "./restore-solo.ts";
import { tally } from "./table-book.ts";
import type { Job, Transaction } from "./transaction.ts";

export type OnClash = "keep both" | "replace";

export const tableOf = (saved: CampaignBackup): CampaignState => ({
  ...singlePartsOf(saved),
  ...sheetParts(saved.sheets),
});

export const clashOf = (
  incoming: CampaignBackup,
  here: readonly Ledger<CampaignState>[],
): Ledger<CampaignState> | undefined =>
  incoming.deletedAt ? undefined : here.find((own) => !own.head.deletedAt && identityOf(own) === incoming.id);

function asCopy(table: CampaignState): CampaignState {
  const name = `${titleOf(table)} (restored)`;
  return textProblem(name, LINE_LIMIT) ? table : { ...table, campaign: { ...settingsOf(table), name } };
}

/** Returns the campaign to show afterwards, if there is one. */
async function restoreCampaigns(
  tx: Transaction,
  backup: Backup,
  onClash: OnClash,
  now: number,
): Promise<string | undefined> {
  const here = await readCampaigns(tx);
  const taken = new Set([SOLO, ...here.map(({ scope }) => scope)]);
  let toOpen: string | undefined;
  for (const incoming of backup.campaigns) {
    const { id, changedAt, deletedAt, log } = incoming;
    if (deletedAt && here.some((own) => identityOf(own) === id && own.head.changedAt === changedAt)) continue;
    const clash = clashOf(incoming, here);
    const isCopy = clash && onClash === "keep both";
    if (clash && !isCopy) tx.put(headKey(clash.scope), { ...clash.head, deletedAt: now });
    const scope = taken.has(id) ? randomId() : id;
    taken.add(scope);
    const table = tableOf(incoming);
    for (const [part, value] of Object.entries(isCopy ? asCopy(table) : table))
      if (value) tx.put(stateKey(scope, part), value);
    for (const [index, entry] of log.entries()) tx.put(logKey(scope, index + 1), entry);
    const origin = isCopy || scope === id ? undefined : id;
    tx.put(headKey(scope), { ...log.reduce(tally, EMPTY_HEAD), logged: log.length, origin, changedAt, deletedAt });
    if (!deletedAt && !isCopy && (incoming.open || !toOpen)) toOpen = scope;
  }
  return toOpen;
}

/** Only ever adds. Choices already made on this phone win over the backup's. */
export const restore =
  (backup: Backup, onClash: OnClash, now: number): Job =>
  async (tx) => {
    const toOpen = await restoreCampaigns(tx, backup, onClash, now);
    await restoreSolo(tx, backup);
    for (const { key, value } of backup.unreadable) {
      const place = key.startsWith(ASIDE_PREFIX) ? key : `${ASIDE_PREFIX}${backup.exportedAt}/${key}`;
      if ((await tx.source.get(place)) === undefined) tx.put(place, value);
    }
    await changePrefs((own) => ({
      ...backup.settings,
      ...own,
      noteDraft: own.noteDraft || backup.noteDraft,
      campaign: toOpen ?? own.campaign,
    }))(tx);
  };
