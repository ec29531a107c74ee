import type { BoundAction, Change } from "../campaign/change.ts";
import type { Bookkeeping } from "./bookkeeping.ts";
import { bookkeepingSlot } from "./bookkeeping.ts";
import { findRollEntry, markEntry, writeEntry } from "./log-entries.ts";
import type { Model } from "./model.ts";
import type { Snapshot } from "./snapshot.ts";
import { readSnapshot, writeParts } from "./snapshot.ts";
import type { Stamp } from "./stamp.ts";
import { idOf, isAlreadyStored, withStamp } from "./stamp.ts";
import type { Job, Transaction } from "./transaction.ts";
import { addUndoStep, withoutRedo } from "./undo-steps.ts";

/** Writes a change as a new undo step, with a new log entry if it has one. */
async function writeNewStep<Parts, Entry>(
  tx: Transaction,
  model: Model<Entry>,
  snapshot: Snapshot<Parts>,
  { parts, entry, label, edit, amends }: Change<Parts, Entry>,
  stamp: Stamp,
): Promise<Bookkeeping> {
  const { scope, bookkeeping } = snapshot;
  const steps = addUndoStep(tx, model, snapshot, Object.keys(parts));
  const amended = amends ? await findRollEntry(tx, model, scope, bookkeeping.logged, amends) : undefined;
  await markEntry(tx, model, scope, amended, { amended: true });
  const latest = { id: idOf(stamp), label, edit, amended };
  if (!entry) return { ...bookkeeping, steps, latest };
  const logged = bookkeeping.logged + 1;
  writeEntry(tx, model, scope, logged, entry, stamp);
  return { ...(model.countDice?.(bookkeeping, entry) ?? bookkeeping), steps, logged, latest: { ...latest, logged } };
}

/** More typing in the same field keeps the latest undo step, and rewrites its log entry. */
function extendLatestStep<Parts, Entry>(
  tx: Transaction,
  model: Model<Entry>,
  { scope, bookkeeping }: Snapshot<Parts>,
  { entry, label, edit }: Change<Parts, Entry>,
  stamp: Stamp,
): Bookkeeping {
  const logged = bookkeeping.latest?.logged;
  if (logged && entry) writeEntry(tx, model, scope, logged, entry, stamp);
  return { ...bookkeeping, latest: { id: idOf(stamp), label, edit, logged } };
}

/** Applies the action to what is stored, and writes the parts that changed, its log entry and its undo step. */
export const applyAction =
  <Parts, Entry>(model: Model<Entry>, scope: string, action: BoundAction<Parts, Entry>, stamp: Stamp): Job =>
  async (tx) => {
    const read = await readSnapshot<Parts>(tx, model, scope, action.reads);
    if (isAlreadyStored(read.bookkeeping, stamp)) return;
    const { latest, plays } = read.bookkeeping;
    const change = action.apply(read.parts, { id: idOf(stamp), at: stamp.at, plays });
    writeParts(tx, model, scope, change.parts);
    const snapshot = { ...read, bookkeeping: withoutRedo(tx, model, scope, read.bookkeeping) };
    const writeStep = change.edit && change.edit === latest?.edit ? extendLatestStep : writeNewStep;
    tx.put(bookkeepingSlot(scope), withStamp(await writeStep(tx, model, snapshot, change, stamp), stamp));
    tx.remark = change.remark;
  };
