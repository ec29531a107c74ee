import { LINE_LIMIT, textProblem } from "../campaign/limits.ts";
import type { SoloEntry } from "../campaign/solo.ts";
import { campaignOf, sheetParts, type Table, titleOf } from "../campaign/table.ts";
import { randomId } from "../dice/roll.ts";
import { summaryOf } from "../murky/record.ts";
import { type Backup, type CampaignBackup, identityOf, readWholeLog } from "./backup.ts";
import { EMPTY_HEAD } from "./head.ts";
import { ASIDE_PREFIX, headKey, logKey, SOLO, stateKey } from "./keys.ts";
import type { Ledger, Logged } from "./ledger.ts";
import { readCampaigns } from "./library.ts";
import { changePrefs } from "./prefs.ts";
import { readSolo, soloEntrySchema } from "./solo.ts";
import { tally } from "./table-book.ts";
import type { Job, Transaction } from "./transaction.ts";

export type OnClash = "keep both" | "replace";

export const tableOf = ({ campaign, felt, fight, town, loose, sheets }: CampaignBackup): Table => ({
  ...{ campaign, felt, fight, town, loose },
  ...sheetParts(sheets),
});

export const clashOf = (incoming: CampaignBackup, here: readonly Ledger<Table>[]): Ledger<Table> | undefined =>
  incoming.deletedAt ? undefined : here.find((own) => !own.head.deletedAt && identityOf(own) === incoming.id);

function asCopy(table: Table): Table {
  const name = `${titleOf(table)} (restored)`;
  return textProblem(name, LINE_LIMIT) ? table : { ...table, campaign: { ...campaignOf(table), name } };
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

/** Past games are merged. A game under way here stays, and the backup's waits in the record to be carried on. */
async function restoreSolo(tx: Transaction, { solo: { game, log }, exportedAt }: Backup): Promise<void> {
  const { parts, head } = await readSolo(tx);
  const own = await readWholeLog(tx, SOLO, soloEntrySchema);
  const takesOver = game && (!parts.game || (summaryOf(parts.game) && parts.game.id !== game.id));
  const known = [...own.filter(({ undone }) => !undone).map((entry) => entry.game), parts.game];
  const furthest = new Map<string | undefined, string | undefined>(known.map((one) => [one?.id, one?.answers]));
  const stamps = new Set(own.map((entry) => `${entry.at} ${entry.game.id}`));
  const waiting: Logged<SoloEntry>[] = game && !takesOver && !summaryOf(game) ? [{ at: exportedAt, game }] : [];
  const added = [...log, ...waiting].filter(
    ({ at, game: { id, answers } }) => !stamps.has(`${at} ${id}`) && !furthest.get(id)?.startsWith(answers),
  );
  for (const [index, entry] of added.entries()) tx.put(logKey(SOLO, head.logged + index + 1), entry);
  const isNews = takesOver && (!parts.game || !(summaryOf(game) || furthest.get(game.id)?.startsWith(game.answers)));
  if (isNews) tx.put(stateKey(SOLO, "game"), game);
  if (!isNews && !added.length) return;
  // Undo steps belong to the game that was here.
  tx.put(headKey(SOLO), { ...head, logged: head.logged + added.length, latest: isNews ? undefined : head.latest });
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
