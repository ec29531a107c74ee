import * as v from "valibot";
import { headKey, logNumber, logPrefix, SOLO, within } from "./keys.ts";
import { count, id, listOf, time } from "./schema-kit.ts";
import type { Job, Transaction } from "./transaction.ts";

/** One action as Undo knows it. `logged` and `amended` are the numbers of log entries. */
export const deedSchema = v.object({
  id,
  label: v.string(),
  edit: v.optional(id),
  logged: v.optional(count),
  amended: v.optional(count),
});

const headSchema = v.object({
  /** How many log entries and undo steps have been written. */
  logged: count,
  steps: count,
  /** What Undo would take back. */
  latest: v.optional(deedSchema),
  /** The number of the last action stored from each recent tab, so that a retry can skip it. */
  applied: v.array(v.object({ tab: id, number: count })),
  /** How often the app's own dice showed each face, and each 2d6 total. */
  faces: listOf(count, 6, 6),
  totals: listOf(count, 11, 11),
  /** The id that a backup knew this campaign by, where that id was already taken here. */
  origin: v.optional(id),
  changedAt: v.optional(time),
  deletedAt: v.optional(time),
});

/** A scope's bookkeeping. */
export type Head = v.InferOutput<typeof headSchema>;

export const EMPTY_HEAD: Head = {
  logged: 0,
  steps: 0,
  applied: [],
  faces: Array(6).fill(0),
  totals: Array(11).fill(0),
};

export async function readHead(tx: Transaction, scope: string): Promise<Head> {
  const head = await tx.get(headKey(scope), headSchema);
  if (head) return head;
  // The log may have outlived its head, and new entries must not land on old ones.
  const last = (await tx.source.range(within(logPrefix(scope)))).at(-1);
  return last ? { ...EMPTY_HEAD, logged: logNumber(last[0]) } : EMPTY_HEAD;
}

/** By scope, the most recently played first. */
export const readHeads: Job<[string, Head][]> = async (tx) =>
  (await tx.range(within(headKey()), () => headSchema))
    .map(([key, head]): [string, Head] => [key.slice(headKey().length), head])
    .sort(([, a], [, b]) => (b.changedAt ?? 0) - (a.changedAt ?? 0));

export const isLiveCampaign = ([scope, head]: [string, Head]): boolean => scope !== SOLO && !head.deletedAt;
