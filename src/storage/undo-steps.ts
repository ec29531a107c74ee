import * as v from "valibot";
import type { ActionSummary, Bookkeeping } from "./bookkeeping.ts";
import { actionSummarySchema } from "./bookkeeping.ts";
import { undoKey } from "./keys.ts";
import type { PartSchemas } from "./model.ts";
import { partSlot } from "./model.ts";
import { schemaOf } from "./schemas/schema-of.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Slot, Transaction } from "./transaction.ts";
export const UNDO_DEPTH = 100;

/** Undo and Redo each swap a step with what is stored, so the same record serves both. */
export interface UndoStep {
  /** The other value of each part that the action changed, or null where there was none. */
  before: Record<string, unknown>;
  /** What the action left in those parts. Kept once another phone has changed anything, so that it can be told apart. */
  after?: Record<string, unknown>;
  /** The action one step further in the same direction. */
  previous?: ActionSummary;
}

const values = v.record(v.string(), v.unknown());

const stepSchema = schemaOf<UndoStep>()(
  v.object({ before: values, after: v.optional(values), previous: v.optional(actionSummarySchema) }),
);

export const stepSlot = (model: PartSchemas, scope: string, step: number): Slot<UndoStep> => ({
  key: undoKey(scope, step),
  schema: v.pipe(
    stepSchema,
    v.check(({ before }) =>
      Object.entries(before).every(([part, was]) => !was || v.is(partSlot(model, scope, part).schema, was)),
    ),
  ),
});

export const valuesOf = <Parts>(parts: Parts, names: string[]): UndoStep["before"] =>
  Object.fromEntries(names.map((part) => [part, parts[part as keyof Parts] ?? null]));

/** Keeps what the `changed` parts held in the snapshot, and returns the new step's number. */
export function addUndoStep<Parts>(
  tx: Transaction,
  model: PartSchemas,
  snapshot: Snapshot<Parts>,
  changed: string[],
): number {
  const { scope, parts, bookkeeping } = snapshot;
  const step = bookkeeping.steps + 1;
  tx.put(stepSlot(model, scope, step), { before: valuesOf(parts, changed), previous: bookkeeping.latest });
  if (step > UNDO_DEPTH) tx.put(stepSlot(model, scope, step - UNDO_DEPTH), undefined);
  return step;
}

/** A new action ends what Redo could bring back. Any words in those steps are in the log. */
export function withoutRedo(tx: Transaction, model: PartSchemas, scope: string, bookkeeping: Bookkeeping): Bookkeeping {
  const { undone: _, redoSteps = 0, ...rest } = bookkeeping;
  for (let ahead = 1; ahead <= redoSteps; ahead++) tx.put(stepSlot(model, scope, rest.steps + ahead), undefined);
  return rest;
}
