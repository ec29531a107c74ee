import type { CampaignState, LogEntry, Roll } from "../campaign/campaign-state.ts";
import { sum } from "../dice/distribution.ts";
import type { Bookkeeping } from "./bookkeeping.ts";
import type { Model } from "./model.ts";
import { partSchema } from "./schemas/campaign.ts";
import { entrySchema } from "./schemas/log.ts";
import type { Snapshot } from "./snapshot.ts";
import { readSnapshot } from "./snapshot.ts";
import type { Transaction } from "./transaction.ts";

const counted = (counts: number[], seen: number[], lowest: number): number[] =>
  counts.map((count, index) => count + seen.filter((value) => value === lowest + index).length);

/** Counts the dice of tests that the app rolled. An amendment repeats dice, so only those that it added count. */
function countRoll(bookkeeping: Bookkeeping, roll?: Roll): Bookkeeping {
  if (roll?.amendment) return { ...bookkeeping, faces: counted(bookkeeping.faces, roll.amendment.rolled ?? [], 1) };
  if (!roll || roll.typed) return bookkeeping;
  return {
    ...bookkeeping,
    faces: counted(bookkeeping.faces, [...roll.base, ...roll.focusDice, ...roll.fearDice], 1),
    totals: counted(bookkeeping.totals, [sum(roll.base)], 2),
  };
}

export const countDice = (bookkeeping: Bookkeeping, { roll, group }: LogEntry): Bookkeeping =>
  (group ?? [roll]).reduce(countRoll, bookkeeping);

export const CAMPAIGN_MODEL: Model<LogEntry> = {
  partSchema,
  entrySchema,

  countDice,
};

export type CampaignSnapshot = Snapshot<CampaignState>;

export const readCampaign = (tx: Transaction, id: string): Promise<CampaignSnapshot> =>
  readSnapshot(tx, CAMPAIGN_MODEL, id);
