import * as v from "valibot";
import { bookkeepingKey, logNumber, logPrefix, SOLO, within } from "./keys.ts";
import { count, flag, id, listOf, sheetIds, time } from "./schemas/fields.ts";
import type { Job, Slot, Transaction } from "./transaction.ts";
/** One action as Undo knows it. `logged` and `amended` are the numbers of log entries. */
export const actionSummarySchema = v.object({
  id,
  label: v.string(),
  edit: v.optional(id),
  logged: v.optional(count),
  amended: v.optional(count),
});

export type ActionSummary = v.InferOutput<typeof actionSummarySchema>;

const bookkeepingSchema = v.object({
  /** How many log entries and undo steps have been written. */
  logged: count,
  steps: count,
  /** What Undo would take back. */
  latest: v.optional(actionSummarySchema),
  /** What Redo would bring back, and how many steps it could go. */
  undone: v.optional(actionSummarySchema),
  redoSteps: v.optional(count),
  /** The number of the last command stored from each recent tab, so that a retry can skip it. */
  applied: v.array(v.object({ tab: id, number: count })),
  /** How often the app's own dice showed each face, and each 2d6 total. */
  faces: listOf(count, 6, 6),
  totals: listOf(count, 11, 11),
  /** The id that a backup knew this campaign by, where that id was already taken here. */
  origin: v.optional(id),
  /** The campaign is at a live table. On any phone but the GM's, `plays` lists the characters that are its own. */
  isLive: flag,
  plays: v.optional(sheetIds),
  changedAt: v.optional(time),
  deletedAt: v.optional(time),
});

/** The counts and times kept about a campaign or the solo game. */
export type Bookkeeping = v.InferOutput<typeof bookkeepingSchema>;

export const NEW_BOOKKEEPING: Bookkeeping = {
  logged: 0,
  steps: 0,
  applied: [],
  faces: Array(6).fill(0),
  totals: Array(11).fill(0),
};

export const bookkeepingSlot = (scope: string): Slot<Bookkeeping> => ({
  key: bookkeepingKey(scope),
  schema: bookkeepingSchema,
});

export async function readBookkeeping(tx: Transaction, scope: string): Promise<Bookkeeping> {
  const stored = await tx.get(bookkeepingSlot(scope));
  if (stored) return stored;
  // The log may have outlived its bookkeeping, and new entries must not land on old ones.
  const last = (await tx.source.range(within(logPrefix(scope)))).at(-1);
  return last ? { ...NEW_BOOKKEEPING, logged: logNumber(last[0]) } : NEW_BOOKKEEPING;
}

/** By scope, the most recently played first. */
export const readAllBookkeeping: Job<[string, Bookkeeping][]> = async (tx) =>
  (await tx.range(within(bookkeepingKey()), () => bookkeepingSchema))
    .map(([key, bookkeeping]): [string, Bookkeeping] => [key.slice(bookkeepingKey().length), bookkeeping])
    .sort(([, a], [, b]) => (b.changedAt ?? 0) - (a.changedAt ?? 0));

/** The campaign played last, leaving out deleted ones and `except`. */
export const readLatestCampaign = async (tx: Transaction, except?: string): Promise<string | undefined> =>
  (await readAllBookkeeping(tx)).find(
    ([scope, { deletedAt }]) => scope !== SOLO && scope !== except && deletedAt === undefined,
  )?.[0];
