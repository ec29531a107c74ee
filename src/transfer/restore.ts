import type { LogEntry } from "../campaign/campaign-state.ts";
import { titleOf } from "../campaign/campaign-state.ts";
import { bookkeepingSlot, NEW_BOOKKEEPING } from "../storage/bookkeeping.ts";
import { CAMPAIGN_MODEL, countDice } from "../storage/campaign-model.ts";
import { ALL_LOGS_PREFIX, ASIDE_PREFIX, logKey, SOLO, within } from "../storage/keys.ts";
import { readCampaigns, setDeletedAt } from "../storage/library.ts";
import { changePrefs, readPrefs } from "../storage/prefs.ts";
import { writeParts } from "../storage/snapshot.ts";
import type { Job, Transaction } from "../storage/transaction.ts";
import type { Backup, CampaignBackup } from "./backup.ts";
import type { Standing } from "./placement.ts";
import { asCopy, standingOf, stateOf } from "./placement.ts";
import { restoreSolo } from "./restore-solo.ts";
export type OnClash = "keep both" | "replace";

export interface RestoreOptions {
  onClash: OnClash;
  at: number;
  newId(): string;
}

/** Where one of the backup's campaigns went. */
export interface Placed {
  title: string;
  went: "skipped" | "added" | "deleted" | "beside" | "replaced";
}

export interface Restored {
  campaigns: Placed[];
  /** How many past games were added, and whether the game under way is now the backup's. */
  solo: { added: number; tookOver: boolean };
}

/** The ids of the rolls in this phone's fairness counts. */
async function readCountedRolls(tx: Transaction): Promise<Set<string | undefined>> {
  const entries = await tx.source.range(within(ALL_LOGS_PREFIX));
  return new Set(entries.map(([, entry]) => (entry as Partial<LogEntry> | null)?.roll?.id));
}

function writeCampaign(
  tx: Transaction,
  scope: string,
  incoming: CampaignBackup,
  isCopy: boolean,
  counted: Set<string | undefined>,
): void {
  const { id, changedAt, deletedAt, log } = incoming;
  writeParts(tx, CAMPAIGN_MODEL, scope, isCopy ? asCopy(stateOf(incoming)) : stateOf(incoming));
  for (const [index, entry] of log.entries()) tx.putUnchecked(logKey(scope, index + 1), entry);
  // Two versions of a campaign share their early rolls, which were thrown only once. Other phones' dice do not count.
  const counts = log.filter(({ roll, from }) => !from && !counted.has(roll?.id)).reduce(countDice, NEW_BOOKKEEPING);
  for (const { roll } of log) counted.add(roll?.id);
  const origin = isCopy || scope === id ? undefined : id;
  tx.put(bookkeepingSlot(scope), { ...counts, logged: log.length, origin, changedAt, deletedAt });
}

function placeFor({ kind }: Standing, { deletedAt }: CampaignBackup, onClash: OnClash): Placed["went"] {
  if (kind === "identical") return "skipped";
  if (kind === "clash") return onClash === "replace" ? "replaced" : "beside";
  return deletedAt === undefined ? "added" : "deleted";
}

async function restoreCampaigns(
  tx: Transaction,
  backup: Backup,
  { onClash, at, newId }: RestoreOptions,
): Promise<{ placed: Placed[]; toOpen?: string }> {
  const here = await readCampaigns(tx);
  const taken = new Set([SOLO, ...here.map(({ scope }) => scope)]);
  const counted = await readCountedRolls(tx);
  const placed: Placed[] = [];
  let toOpen: string | undefined;
  for (const incoming of backup.campaigns) {
    const standing = await standingOf(tx, incoming, here);
    const went = placeFor(standing, incoming, onClash);
    placed.push({ went, title: titleOf(went === "beside" ? asCopy(stateOf(incoming)) : stateOf(incoming)) });
    if (went === "skipped") continue;
    if (went === "replaced" && standing.kind === "clash") await setDeletedAt(tx, standing.own.scope, at);
    const scope = taken.has(incoming.id) ? newId() : incoming.id;
    taken.add(scope);
    writeCampaign(tx, scope, incoming, went === "beside", counted);
    const wasOpenHere = standing.kind === "clash" && standing.own.scope === (await readPrefs(tx)).campaign;
    if ((went === "added" || went === "replaced") && (incoming.open || wasOpenHere || !toOpen)) toOpen = scope;
  }
  return { placed, toOpen };
}

async function restoreUnreadable(tx: Transaction, { unreadable, exportedAt }: Backup): Promise<void> {
  for (const { key, value } of unreadable) {
    const place = key.startsWith(ASIDE_PREFIX) ? key : `${ASIDE_PREFIX}${exportedAt}/${key}`;
    if ((await tx.source.get(place)) === undefined) tx.putUnchecked(place, value);
  }
}

/** Only ever adds. Choices already made on this phone win over the backup's. */
export const restore =
  (backup: Backup, options: RestoreOptions): Job<Restored> =>
  async (tx) => {
    const { placed, toOpen } = await restoreCampaigns(tx, backup, options);
    const solo = await restoreSolo(tx, backup);
    await restoreUnreadable(tx, backup);
    await changePrefs(tx, (own) => ({
      ...backup.settings,
      ...own,
      campaign: toOpen ?? own.campaign,
      restoredFrom: backup.exportedAt,
    }));
    return { campaigns: placed, solo };
  };
