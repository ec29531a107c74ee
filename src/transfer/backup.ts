import * as v from "valibot";
import { type CampaignState, partyOf } from "../campaign/campaign-state.ts";
import { MAX_SHEETS } from "../campaign/limits.ts";
import type { CampaignSnapshot } from "../storage/campaign-model.ts";
import type { Database } from "../storage/database.ts";
import { ASIDE_PREFIX, FORMAT_KEY, SOLO, within } from "../storage/keys.ts";
import { readCampaigns } from "../storage/library.ts";
import { readWholeLog } from "../storage/log.ts";
import { migrate } from "../storage/migrate.ts";
import { EMPTY_SOURCE, overlay } from "../storage/overlay.ts";
import { readPrefs, settingsSchema } from "../storage/prefs.ts";
import { SINGLE_PARTS } from "../storage/schemas/campaign.ts";
import { flag, id, listOf, time } from "../storage/schemas/fields.ts";
import { entrySchema } from "../storage/schemas/log.ts";
import { sheetSchema } from "../storage/schemas/sheet.ts";
import { gameSchema, soloEntrySchema } from "../storage/schemas/solo.ts";
import { readSolo } from "../storage/solo-model.ts";
import type { Pair } from "../storage/source.ts";
import { type Job, Transaction } from "../storage/transaction.ts";
import type { Fields } from "../storage/upgrades.ts";
import { contentsOf, seal } from "./envelope.ts";

const campaignSchema = v.object({
  id,
  /** The campaign that was on screen. */
  open: flag,
  changedAt: v.optional(time),
  deletedAt: v.optional(time),
  ...v.partial(v.object(SINGLE_PARTS)).entries,
  sheets: v.pipe(
    listOf(sheetSchema, MAX_SHEETS + 1),
    v.check((sheets) => new Set(sheets.map((sheet) => sheet.id)).size === sheets.length),
  ),
  log: v.array(entrySchema),
});

const backupSchema = v.object({
  exportedAt: time,
  settings: settingsSchema,

  campaigns: v.array(campaignSchema),
  solo: v.object({ game: v.optional(gameSchema), log: v.array(soloEntrySchema) }),
  /** Records that could not be read, as they were found. */
  unreadable: v.array(v.object({ key: v.string(), value: v.optional(v.unknown()) })),
});

export type Backup = v.InferOutput<typeof backupSchema>;
export type CampaignBackup = Backup["campaigns"][number];

type SingleParts = Pick<CampaignState, keyof typeof SINGLE_PARTS>;

export const singlePartsOf = (from: SingleParts): SingleParts =>
  Object.fromEntries(Object.keys(SINGLE_PARTS).map((part) => [part, from[part as keyof SingleParts]]));

/** What a backup knows a campaign by. */
export const identityOf = ({ scope, bookkeeping }: CampaignSnapshot): string => bookkeeping.origin ?? scope;

const asRecords = (pairs: Iterable<Pair>): Backup["unreadable"] =>
  Array.from(pairs, ([key, value]) => ({ key, value }));

/** `damaged` is for records that the job itself cannot see, such as one that a waiting change covers. */
export const readBackup =
  (exportedAt: number, damaged: Pair[] = []): Job<Backup> =>
  async (tx) => {
    const prefs = await readPrefs(tx);
    const campaigns: CampaignBackup[] = [];
    for (const snapshot of await readCampaigns(tx)) {
      const { scope, parts, bookkeeping } = snapshot;
      campaigns.push({
        id: identityOf(snapshot),
        open: scope === prefs.campaign || undefined,
        changedAt: bookkeeping.changedAt,
        deletedAt: bookkeeping.deletedAt,
        ...singlePartsOf(parts),
        sheets: [...partyOf(parts), ...(parts["sheet/guest"] ? [parts["sheet/guest"]] : [])],
        log: await readWholeLog(tx, scope, entrySchema),
      });
    }
    const solo = { game: (await readSolo(tx)).parts.game, log: await readWholeLog(tx, SOLO, soloEntrySchema) };
    const aside = await tx.source.range(within(ASIDE_PREFIX));
    const unreadable = asRecords(new Map([...tx.damaged, ...damaged, ...aside]));
    return {
      exportedAt,
      settings: v.parse(settingsSchema, prefs),

      campaigns,
      solo,
      unreadable,
    };
  };

/** For data in a format that this release cannot read: every record, untouched, under that format's number. */
export async function rawBackupText(database: Database, exportedAt: number): Promise<string> {
  const pairs = await database.readRaw();
  const format = pairs.find(([key]) => key === FORMAT_KEY)?.[1];
  const nothing: Backup = { exportedAt, settings: {}, campaigns: [], solo: { log: [] }, unreadable: [] };
  return seal({ ...(typeof format === "number" && { format }), ...nothing, unreadable: asRecords(pairs) });
}

export async function backupFrom(json: Fields, format: number): Promise<Backup> {
  const backup = contentsOf(migrate("backup", json, format), backupSchema, "backup");
  const records = Object.fromEntries(backup.unreadable.map(({ key, value }) => [key, value]));
  if (!(FORMAT_KEY in records) || backup.campaigns.length) return backup;
  // A file from `rawBackupText` holds its campaigns as bare records, which are read here as the database's would be.
  const migrated = new Map(Object.entries(migrate("records", records, format)));
  return readBackup(backup.exportedAt)(new Transaction(overlay(EMPTY_SOURCE, migrated)));
}
