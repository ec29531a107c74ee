import type { CampaignState } from "../campaign/campaign-state.ts";
import { takeBack } from "../campaign/take-back.ts";
import type { Bookkeeping } from "./bookkeeping.ts";
import type { CampaignSnapshot } from "./campaign-model.ts";
import { CAMPAIGN_MODEL } from "./campaign-model.ts";
import { readParts } from "./snapshot.ts";
import type { Transaction } from "./transaction.ts";
import { stepSlot, valuesOf } from "./undo-steps.ts";

/**
 * Notes in each undo and redo step what its action left, as another phone's changes make the campaign `now`. Until then
 * that can be worked out from the steps, so a phone that plays alone never stores it.
 */
export async function sealSteps(
  tx: Transaction,
  { scope, parts, bookkeeping }: CampaignSnapshot,
  now: CampaignState,
): Promise<Bookkeeping> {
  let { latest } = bookkeeping;
  const { steps, redoSteps = 0 } = bookkeeping;

  /** Typing goes on extending the latest step, which takes in the changes, unless they are to the field being typed in. */
  function extendable(before: CampaignState, after: CampaignState): Record<string, unknown> | undefined {
    const taken = latest?.edit ? takeBack({ before, after, now }) : undefined;
    if (taken && !taken.remark) return valuesOf(taken.parts, Object.keys(before));
    latest &&= { ...latest, edit: undefined };
  }

  async function walk(first: number, last: number, direction: 1 | -1): Promise<void> {
    const values = { ...parts };
    for (let number = first; number !== last + direction; number += direction) {
      const slot = stepSlot(CAMPAIGN_MODEL, scope, number);
      const step = await tx.get(slot);
      // All before a sealed undo step were sealed with it.
      if (!step || (step.after && direction < 0)) return;
      const names = Object.keys(step.before);
      const unread = names.filter((name) => !(name in values));
      Object.assign(values, await readParts(tx, CAMPAIGN_MODEL, scope, unread));
      const after = valuesOf(values, names);
      const before = number === steps && extendable(step.before as CampaignState, after as CampaignState);
      if (!step.after) tx.put(slot, before ? { ...step, before } : { ...step, after });
      Object.assign(values, step.before);
    }
  }

  await Promise.all([walk(steps, 1, -1), walk(steps + 1, steps + redoSteps, 1)]);
  return { ...bookkeeping, latest };
}
