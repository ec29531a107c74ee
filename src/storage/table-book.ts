import { applyToCampaign, type CampaignAction, partsRead } from "../campaign/actions.ts";
import type { CampaignState, LogEntry } from "../campaign/campaign-state.ts";
import { sum } from "../dice/distribution.ts";
import type { Head } from "./head.ts";
import type { Book } from "./ledger.ts";
import { partSchema } from "./table-schema.ts";

const counted = (counts: number[], seen: number[], lowest: number): number[] =>
  counts.map((count, index) => count + seen.filter((value) => value === lowest + index).length);

/** Counts the dice of tests that the app rolled. Amendments are left out, since they repeat dice. */
export function tally(head: Head, { roll }: LogEntry): Head {
  if (!roll || roll.typed || roll.amendment) return head;
  return {
    ...head,
    faces: counted(head.faces, [...roll.base, ...roll.focusDice, ...roll.fearDice], 1),
    totals: counted(head.totals, [sum(roll.base)], 2),
  };
}

export const TABLE_BOOK: Book<CampaignState, CampaignAction, LogEntry> = {
  partSchema,
  apply: applyToCampaign,
  partsRead,
  tally,
};
