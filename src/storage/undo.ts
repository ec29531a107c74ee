import * as v from "valibot";
import { demand } from "../campaign/change.ts";
import type { ActionSummary } from "./bookkeeping.ts";
import { actionSummarySchema, bookkeepingSlot, readBookkeeping } from "./bookkeeping.ts";
import { undoKey } from "./keys.ts";
import { markEntry } from "./log-entries.ts";
import type { Model, PartSchemas } from "./model.ts";
import { schemaOf } from "./schemas/schema-of.ts";
import type { Snapshot } from "./snapshot.ts";
import { readParts, writeParts } from "./snapshot.ts";
import type { Stamp } from "./stamp.ts";
import { isAlreadyStored, withStamp } from "./stamp.ts";
import type { Job, Slot, Transaction } from "./transaction.ts";
export const UNDO_DEPTH = 100;

interface UndoStep {
  /** The earlier value of each part that the action changed, or null where there was none. */
  before: Record<string, unknown>;
  /** What Undo would take back next. */
  previous?: ActionSummary;
}

const stepSchema = schemaOf<UndoStep>()(
  v.object({ before: v.record(v.string(), v.unknown()), previous: v.optional(actionSummarySchema) }),
);

const stepSlot = (model: PartSchemas, scope: string, step: number): Slot<UndoStep> => ({
  key: undoKey(scope, step),
  schema: v.pipe(
    stepSchema,
    v.check(({ before }) => Object.entries(before).every(([part, was]) => !was || v.is(model.partSchema(part), was))),
  ),
});

/** Keeps what the `changed` parts held in the snapshot, and returns the new step's number. */
export function addUndoStep<Parts>(
  tx: Transaction,
  model: PartSchemas,
  snapshot: Snapshot<Parts>,
  changed: string[],
): number {
  const { scope, parts, bookkeeping } = snapshot;
  const step = bookkeeping.steps + 1;
  const before = Object.fromEntries(changed.map((part) => [part, parts[part as keyof Parts] ?? null]));
  tx.put(stepSlot(model, scope, step), { before, previous: bookkeeping.latest });
  if (step > UNDO_DEPTH) tx.put(stepSlot(model, scope, step - UNDO_DEPTH), undefined);
  return step;
}

/** Takes back the action whose id is `seen`, and never another tab's newer one. */
export const undoAction =
  <Parts, Entry>(model: Model<Parts, Entry>, scope: string, seen: string | undefined, stamp: Stamp): Job =>
  async (tx) => {
    const bookkeeping = await readBookkeeping(tx, scope);
    if (isAlreadyStored(bookkeeping, stamp)) return;
    const { latest, steps } = bookkeeping;
    const slot = stepSlot(model, scope, steps);
    const [step, stepBefore] = await Promise.all([tx.get(slot), tx.source.get(undoKey(scope, steps - 1))]);
    demand(latest && step, "There is nothing more to undo.");
    demand(latest.id === seen, "Something else has happened since, so nothing was undone.");

    // Reading the parts also stops a damaged one from being overwritten.
    const undone = await readParts<Parts>(tx, model, scope, Object.keys(step.before));
    const before = step.before as Partial<Parts>;
    writeParts(tx, model, scope, model.afterUndo?.(before, undone) ?? before);
    tx.put(slot, undefined);
    await markEntry(tx, model, scope, latest.logged, { undone: true });
    await markEntry(tx, model, scope, latest.amended, { amended: false });
    const previous = stepBefore ? step.previous : undefined;
    tx.put(bookkeepingSlot(scope), withStamp({ ...bookkeeping, steps: steps - 1, latest: previous }, stamp));
  };
