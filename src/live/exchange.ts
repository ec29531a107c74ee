import type { SheetPart } from "../campaign/campaign-state.ts";
import { kindOfPart } from "../campaign/part-fields.ts";
import { partForPlayers } from "../campaign/players-view.ts";
import { readCampaign } from "../storage/campaign-model.ts";
import type { Clock } from "../storage/stamp.ts";
import type { Job } from "../storage/transaction.ts";
import type { Rows } from "./cells.ts";
import { redated, timeOf } from "./cells.ts";
import { clearForTurn, offerAttacks } from "./felt.ts";
import type { Membership } from "./membership.ts";
import { membershipSlot } from "./membership.ts";
import { isSharedPart, PRESENT, partOfRow, rowOfPart, SINGLE_SHARED_PARTS } from "./part-rows.ts";
import { shareChangedEntries, shareNewEntries } from "./share-log.ts";
import { sharePart } from "./share-parts.ts";
import { takeLog } from "./take-log.ts";
import { takePart } from "./take-parts.ts";
import type { Touched } from "./touched.ts";
import { WorkingCopy } from "./working-copy.ts";

export interface ExchangeRequest {
  arrived: Rows;
  /** All that this phone has changed since the last exchange, if that is known. */
  touched?: Touched;
  /** The relay's clock against this phone's, as just measured. */
  offset?: number;
  /** The GM is in the middle of something, which a player's attack would get in the way of. */
  isBusy?: boolean;
  /** Made once this phone's earlier changes have been shared. */
  change?(member: Membership): void;
}

export interface Exchanged {
  member: Membership;
  /** Every row that was looked at. The shared store ignores what it has already. */
  rows: Rows;
}

/** TinyBase silently drops any batch with a change that is dated five minutes ahead. */
const FURTHEST_AHEAD_MS = 4 * 60 * 1000;

/** For a phone whose clock was set forward while it was apart. */
function redateFutureCells(copy: WorkingCopy): void {
  for (const [key, row] of copy.rows) {
    const ahead = Object.entries(row.cells).filter(([, { hlc }]) => timeOf(hlc) > copy.sharedNow + FURTHEST_AHEAD_MS);
    const cells = Object.fromEntries(ahead.map(([path, cell]) => [path, redated(cell, copy.sharedNow)]));
    if (ahead.length) copy.putRow(key, { ...row, cells: { ...row.cells, ...cells } });
  }
}

/** The parts to compare, with their rows read. Sheets come first, since a fight or a call is read against them. */
async function partsToCompare(copy: WorkingCopy, { arrived, touched }: ExchangeRequest): Promise<string[]> {
  if (!touched) await copy.readAllRows();
  const named = [...arrived.keys(), ...copy.rows.keys()].flatMap((row) => partOfRow(row) ?? []);
  const sheets = [...named, ...(touched?.parts ?? Object.keys(copy.state))].filter(
    (part) => kindOfPart(part) === "sheet" && isSharedPart(part),
  );
  const parts = [...new Set(sheets), ...SINGLE_SHARED_PARTS];
  await copy.readRows(parts.map(rowOfPart));
  return parts;
}

/** Finds this phone's changes by comparing what is stored with its rows, so a crash before sharing loses nothing. */
async function shareOwn(copy: WorkingCopy, parts: string[], { touched, change }: ExchangeRequest): Promise<void> {
  const { member, before, now, state } = copy;
  const madeAt = Math.min(before.bookkeeping.changedAt ?? now, now) + member.offset;
  let mayHaveHidden = !touched || touched.parts.includes("town");
  for (const part of parts.filter((one) => one !== "table")) {
    if (!sharePart(copy, part, madeAt).includes(PRESENT) || kindOfPart(part) !== "sheet") continue;
    mayHaveHidden ||= copy.isGm;
    const added = state[part as SheetPart];
    if (added && !copy.isGm) member.table.seats[added.id] ??= member.phone;
  }
  await shareChangedEntries(copy, mayHaveHidden ? member.slots : (touched?.entries ?? []));
  await shareNewEntries(copy);
  change?.(member);
  sharePart(copy, "table", copy.sharedNow);
}

async function takeArrived(
  copy: WorkingCopy,
  parts: string[],
  { arrived, isBusy }: ExchangeRequest,
  isJoining: boolean,
): Promise<void> {
  const entries = await takeLog(copy, arrived, isJoining);
  for (const part of parts) {
    const cells = arrived.get(rowOfPart(part));
    if (cells) await takePart(copy, part, cells);
  }
  // One phone may have removed a fighter whom another has just put in.
  copy.putPart("fight", partForPlayers(copy.state, "fight"));
  clearForTurn(copy);
  if (copy.isGm) offerAttacks(copy, entries, isBusy);
  // Where this phone could not take a row as it is, the row is corrected to match.
  for (const part of parts) sharePart(copy, part);
}

/** Shares this phone's changes, then takes in the others'. A phone that `isJoining` has none of its own. */
export async function exchangeWith(copy: WorkingCopy, request: ExchangeRequest, isJoining = false): Promise<Exchanged> {
  const parts = await partsToCompare(copy, request);
  if (!isJoining) await shareOwn(copy, parts, request);
  if (request.offset !== undefined) {
    copy.member.offset = request.offset;
    redateFutureCells(copy);
  }
  await takeArrived(copy, parts, request, isJoining);
  await copy.finish();
  const rows = [...copy.rows].filter(([, { isOld }]) => !isOld);
  return { member: copy.member, rows: new Map(rows.map(([key, { cells }]) => [key, cells])) };
}

/** Does nothing for a campaign that is not live. */
export const exchange =
  (scope: string, clock: Clock, request: ExchangeRequest): Job<Exchanged | undefined> =>
  async (tx) => {
    const [campaign, member] = await Promise.all([readCampaign(tx, scope), tx.get(membershipSlot(scope))]);
    if (!member || !campaign.bookkeeping.isLive) return;
    return exchangeWith(new WorkingCopy(tx, campaign, clock, member, member), request);
  };
