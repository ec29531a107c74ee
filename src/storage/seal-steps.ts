import type { Bookkeeping } from "./bookkeeping.ts";
import type { PartSchemas } from "./model.ts";
import type { Snapshot } from "./snapshot.ts";
import { readParts } from "./snapshot.ts";
import type { Transaction } from "./transaction.ts";
import { stepSlot, valuesOf } from "./undo-steps.ts";

/**
 * Notes in each undo and redo step what its action left, before another phone changes the `changing` parts. Until then
 * that can be worked out from the steps, so a phone that plays alone never stores it.
 */
export async function sealSteps<Parts extends object>(
  tx: Transaction,
  model: PartSchemas,
  { scope, parts, bookkeeping }: Snapshot<Parts>,
  changing: string[],
): Promise<Bookkeeping> {
  let { latest } = bookkeeping;
  const { steps, redoSteps = 0 } = bookkeeping;

  async function walk(first: number, last: number, direction: 1 | -1): Promise<void> {
    const values = { ...parts };
    for (let number = first; number !== last + direction; number += direction) {
      const slot = stepSlot(model, scope, number);
      const step = await tx.get(slot);
      // All before a sealed undo step were sealed with it.
      if (!step || (step.after && direction < 0)) return;
      const names = Object.keys(step.before);
      const unread = names.filter((name) => !(name in values));
      Object.assign(values, await readParts(tx, model, scope, unread));
      // Typing goes on extending the latest step, unless what it is typed into is about to change.
      const isTyping = number === steps && latest?.edit && !names.some((name) => changing.includes(name));
      if (number === steps && !isTyping) latest &&= { ...latest, edit: undefined };
      if (!step.after && !isTyping) tx.put(slot, { ...step, after: valuesOf(values, names) });
      Object.assign(values, step.before);
    }
  }

  await Promise.all([walk(steps, 1, -1), walk(steps + 1, steps + redoSteps, 1)]);
  return { ...bookkeeping, latest };
}
