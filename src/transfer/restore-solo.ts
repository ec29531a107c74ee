import { bookkeepingSlot } from "../storage/bookkeeping.ts";
import { logKey, SOLO } from "../storage/keys.ts";
import { readWholeLog } from "../storage/log.ts";
import { soloEntrySchema } from "../storage/schemas/solo.ts";
import { writeParts } from "../storage/snapshot.ts";
import { readSolo, SOLO_MODEL } from "../storage/solo-model.ts";
import type { Transaction } from "../storage/transaction.ts";
import { withoutRedo } from "../storage/undo-steps.ts";
import type { Backup } from "./backup.ts";
import { mergeSolo } from "./merge-solo.ts";
export async function restoreSolo(tx: Transaction, backup: Backup): Promise<{ added: number; tookOver: boolean }> {
  const { parts, bookkeeping } = await readSolo(tx);
  const ours = { game: parts.game, log: await readWholeLog(tx, SOLO, soloEntrySchema) };
  const { game, added } = mergeSolo(ours, backup.solo, backup.exportedAt);
  const outcome = { added: added.length, tookOver: !!game };
  if (!game && !added.length) return outcome;
  for (const [index, entry] of added.entries()) tx.putUnchecked(logKey(SOLO, bookkeeping.logged + index + 1), entry);
  if (game) writeParts(tx, SOLO_MODEL, SOLO, { game });
  // The undo steps belong to the game that was here.
  const kept = game ? { ...withoutRedo(tx, SOLO_MODEL, SOLO, bookkeeping), latest: undefined } : bookkeeping;
  tx.put(bookkeepingSlot(SOLO), { ...kept, logged: bookkeeping.logged + added.length });
  return outcome;
}
