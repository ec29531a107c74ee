import { demand } from "../campaign/change.ts";
import type { Bookkeeping } from "./bookkeeping.ts";
import { bookkeepingSlot, readBookkeeping } from "./bookkeeping.ts";
import { undoKey } from "./keys.ts";
import { markEntry } from "./log-entries.ts";
import type { Model } from "./model.ts";
import { readParts, writeParts } from "./snapshot.ts";
import type { Stamp } from "./stamp.ts";
import { isAlreadyStored, withStamp } from "./stamp.ts";
import type { Job, Transaction } from "./transaction.ts";
import type { UndoStep } from "./undo-steps.ts";
import { stepSlot, valuesOf } from "./undo-steps.ts";
export type Direction = "undo" | "redo";

/** What a game adds to Undo and Redo. Each is given the parts on their way in, and those that they replace. */
export interface UndoHooks<Parts, Entry> {
  restoredAs?(incoming: Parts, outgoing: Parts): Parts;
  /** For a step that knows what its action left, which another phone may have changed since. */
  takeBack?(versions: { before: Parts; after: Parts; now: Parts }): { parts: Parts; remark?: string };
  /** Marks for the action's log entry. */
  entryMarks?(incoming: Parts, outgoing: Parts, direction: Direction): Partial<Entry>;
}

interface Request {
  direction: Direction;
  scope: string;
  /** The id of the action that the button named, so that another tab's newer one is never taken instead. */
  seen?: string;
  stamp: Stamp;
}

async function afterStep(
  tx: Transaction,
  { direction, scope }: Request,
  bookkeeping: Bookkeeping,
  step: UndoStep,
): Promise<Bookkeeping> {
  const { steps, redoSteps = 0, latest, undone } = bookkeeping;
  if (direction === "redo") {
    return { ...bookkeeping, steps: steps + 1, redoSteps: redoSteps - 1, latest: undone, undone: step.previous };
  }
  const isDeepest = !(await tx.source.get(undoKey(scope, steps - 1)));
  return {
    ...bookkeeping,
    steps: steps - 1,
    redoSteps: redoSteps + 1,
    latest: isDeepest ? undefined : step.previous,
    undone: latest,
  };
}

export const undoOrRedo =
  <Parts extends object, Entry>(model: Model<Entry>, hooks: UndoHooks<Parts, Entry>, request: Request): Job =>
  async (tx) => {
    const { direction, scope, seen, stamp } = request;
    const bookkeeping = await readBookkeeping(tx, scope);
    if (isAlreadyStored(bookkeeping, stamp)) return;
    const isUndo = direction === "undo";
    const { latest, undone, steps } = bookkeeping;
    const [action, opposite] = isUndo ? [latest, undone] : [undone, latest];
    const slot = stepSlot(model, scope, isUndo ? steps : steps + 1);
    const step = await tx.get(slot);
    demand(action && step, `There is nothing more to ${direction}.`);
    demand(action.id === seen, `Something else has happened since, so nothing was ${direction}ne.`);

    const changed = Object.keys(step.before);
    // Reading the parts also stops a damaged one from being overwritten.
    const outgoing = await readParts<Parts>(tx, model, scope, changed);
    const before = step.before as Parts;
    const taken = step.after && hooks.takeBack?.({ before, after: step.after as Parts, now: outgoing });
    const incoming = taken?.parts ?? before;
    tx.remark = taken?.remark;
    writeParts(tx, model, scope, hooks.restoredAs?.(incoming, outgoing) ?? incoming);
    const after = taken && valuesOf(incoming, changed);
    tx.put(slot, { before: valuesOf(outgoing, changed), after, previous: opposite });
    const marks = hooks.entryMarks?.(incoming, outgoing, direction);
    await markEntry(tx, model, scope, action.logged, { ...marks, undone: isUndo || undefined });
    await markEntry(tx, model, scope, action.amended, { amended: !isUndo });
    tx.put(bookkeepingSlot(scope), withStamp(await afterStep(tx, request, bookkeeping, step), stamp));
  };
