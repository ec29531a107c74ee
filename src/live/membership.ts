import * as v from "valibot";
import { LIVE_PREFIX } from "../storage/keys.ts";
import { rollSchema } from "../storage/schemas/dice.ts";
import { count, flag, id } from "../storage/schemas/fields.ts";
import type { Slot } from "../storage/transaction.ts";
import { hlcSchema } from "./cells.ts";

/** What every phone at a table knows of it. `seats` names the phone that plays each character. */
export const tableSchema = v.object({ id, gm: id, seats: v.record(id, id) });

export type Table = v.InferOutput<typeof tableSchema>;

const inviteSchema = v.object({ relay: v.string(), secret: v.string() });

const membershipSchema = v.object({
  invite: inviteSchema,
  /** The invite has been withdrawn. */
  isClosed: flag,
  /** The GM's latest withdrawn invites, of which a restarted relay must be told again. */
  retired: v.array(inviteSchema),
  phone: id,
  /** How many milliseconds the relay's clock is ahead of this phone's. */
  offset: v.number(),
  table: tableSchema,

  /** The last log entry that has been looked at, how many were shared, and the one in each slot of the shared log. */
  cursor: count,
  sent: count,
  slots: v.array(count),
  /** The GM's dice are kept from the table. The ids are those of recent rolls that were, which can still be amended. */
  isSecret: flag,
  secretRolls: v.array(id),
  /** Players' attacks that wait for the GM's felt, and the ids of the hits that have been laid on it. */
  attacks: v.array(rollSchema),
  offered: v.array(id),
  /** The hit that lies there now, and how many undo steps there were when it came. */
  laid: v.optional(v.object({ roll: rollSchema, steps: count })),
});

/** One campaign's place at a live table. It stays on this phone, and out of backups. */
export type Membership = v.InferOutput<typeof membershipSchema>;

export const newMembership = (known: Pick<Membership, "invite" | "phone" | "offset" | "table">): Membership => ({
  ...known,
  retired: [],
  cursor: 0,
  sent: 0,
  slots: [],
  secretRolls: [],
  attacks: [],
  offered: [],
});

export const isGm = ({ phone, table }: Membership): boolean => phone === table.gm;

export const membershipSlot = (scope: string): Slot<Membership> => ({
  key: LIVE_PREFIX + scope,
  schema: membershipSchema,
});

export const storedRowSchema = v.object({
  cells: v.record(v.string(), v.object({ text: v.string(), hlc: hlcSchema })),
  /** By cell, the words that were last typed here, for as long as the cell holds them all. */
  typed: v.optional(v.record(v.string(), v.string())),
  /** The place in this phone's log of another phone's entry or, for a part, of its latest loss. */
  number: v.optional(count),
  /** Another phone's entry from before the latest invite. Only that phone brings it to the new table. */
  isOld: flag,
});

/** This phone's copy of one row of the shared store. */
export type StoredRow = v.InferOutput<typeof storedRowSchema>;

export const rowKey = (scope: string, row = ""): string => `${LIVE_PREFIX}${scope}/${row}`;
