import * as v from "valibot";
import { demand } from "../campaign/change.ts";
import { bookkeepingSlot, readAllBookkeeping, readBookkeeping } from "../storage/bookkeeping.ts";
import { CAMPAIGN_MODEL, readCampaign } from "../storage/campaign-model.ts";
import { within } from "../storage/keys.ts";
import { switchCampaign } from "../storage/library.ts";
import { writeParts } from "../storage/snapshot.ts";
import type { Clock } from "../storage/stamp.ts";
import type { Job, Transaction } from "../storage/transaction.ts";
import type { Rows } from "./cells.ts";
import { isValidCell } from "./cells.ts";
import { exchangeWith } from "./exchange.ts";
import type { Invite } from "./invite.ts";
import { phoneOfRow } from "./log-rows.ts";
import type { Membership, Table } from "./membership.ts";
import { isGm, membershipSlot, newMembership, rowKey, tableSchema } from "./membership.ts";
import { partFromCells, rowOfPart, schemaOfCell } from "./part-rows.ts";
import { WorkingCopy } from "./working-copy.ts";

/** What a first visit to a relay found out. `phone` is the id to go by, unless this phone has been here before. */
export interface Contact {
  invite: Invite;
  phone: string;
  offset: number;
}

const INVITES_REMEMBERED = 5;

/** Withdraws the GM's invite. */
export function retireInvite(member: Membership): void {
  const others = member.retired.filter(({ secret }) => secret !== member.invite.secret);
  member.retired = [...others, member.invite].slice(-INVITES_REMEMBERED);
  member.isClosed = true;
}

/** So that a new table does not inherit the entries of every phone that ever sat at the old ones. */
async function leaveOldEntriesBehind(copy: WorkingCopy): Promise<void> {
  await copy.readAllRows();
  for (const [key, row] of copy.rows) {
    const phone = phoneOfRow(key);
    if (phone && phone !== copy.member.phone && !row.isOld) copy.putRow(key, { ...row, isOld: true });
  }
}

/** Puts a campaign on a table, or gives its table a new invite. Nothing that was logged until now is shared. */
export const host =
  (scope: string, clock: Clock, { invite, phone, offset }: Contact): Job =>
  async (tx) => {
    const [campaign, stored] = await Promise.all([readCampaign(tx, scope), tx.get(membershipSlot(scope))]);
    demand(!stored || isGm(stored), "This is someone else’s table. Leave it before hosting your own.");
    const member = stored ?? newMembership({ invite, phone, offset, table: { id: phone, gm: phone, seats: {} } });
    const copy = new WorkingCopy(tx, campaign, clock, member, stored);
    if (stored) retireInvite(copy.member);
    Object.assign(copy.member, { invite, isClosed: undefined });
    if (!campaign.bookkeeping.isLive) Object.assign(copy.member, { cursor: copy.logged, isSecret: undefined });
    await leaveOldEntriesBehind(copy);
    await exchangeWith(copy, { arrived: new Map(), offset });
  };

export function tableIn(rows: Rows): Table | undefined {
  const valid = Object.entries(rows.get(rowOfPart("table")) ?? {}).filter(([path, cell]) => {
    const schema = schemaOfCell("table", path);
    return schema && isValidCell(cell, schema);
  });
  const table = partFromCells("table", Object.fromEntries(valid));
  return v.is(tableSchema, table) ? table : undefined;
}

/** The campaign, not deleted, whose membership is the one `wanted`. */
export async function findMembership(
  tx: Transaction,
  wanted: (member: Membership) => boolean,
): Promise<{ scope: string; member: Membership } | undefined> {
  for (const [scope, { isLive, deletedAt }] of await readAllBookkeeping(tx)) {
    const member = isLive && deletedAt === undefined && (await tx.get(membershipSlot(scope)));
    if (member && wanted(member)) return { scope, member };
  }
}

/** Opens the table's campaign: this phone's copy if it has one, or else a new one under `newScope`. */
export const join =
  (newScope: string, clock: Clock, { invite, phone, offset }: Contact, arrived: Rows): Job =>
  async (tx) => {
    const table = tableIn(arrived);
    demand(table, "That table has nothing on it yet.");
    const known = await findMembership(tx, (member) => member.table.id === table.id && !isGm(member));
    const scope = known?.scope ?? newScope;
    const member = known
      ? { ...known.member, invite, isClosed: undefined }
      : newMembership({ invite, phone, offset, table });
    const copy = new WorkingCopy(tx, await readCampaign(tx, scope), clock, member, known?.member);
    await leaveOldEntriesBehind(copy);
    await exchangeWith(copy, { arrived, offset }, !known);
    await switchCampaign(tx, scope);
  };

/** Makes a player's copy a campaign like any other. */
export const leave =
  (scope: string): Job =>
  async (tx) => {
    for (const [key] of await tx.source.range(within(rowKey(scope)))) tx.putUnchecked(key, undefined);
    tx.put(membershipSlot(scope), undefined);
    writeParts(tx, CAMPAIGN_MODEL, scope, { call: undefined });
    tx.put(bookkeepingSlot(scope), { ...(await readBookkeeping(tx, scope)), isLive: undefined, plays: undefined });
  };

/** Tells whether a hosted campaign has been deleted or erased. If deleted, it is no longer hosted once restored. */
export const unhostIfGone =
  (scope: string): Job<boolean> =>
  async (tx) => {
    const [bookkeeping, member] = await Promise.all([readBookkeeping(tx, scope), tx.get(membershipSlot(scope))]);
    if (!member || bookkeeping.deletedAt === undefined) return !member;
    retireInvite(member);
    tx.put(membershipSlot(scope), member);
    tx.put(bookkeepingSlot(scope), { ...bookkeeping, isLive: undefined });
    return true;
  };
