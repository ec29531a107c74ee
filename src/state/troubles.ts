import type { ReadonlySignal } from "@preact/signals";
import { computed } from "@preact/signals";
import { Refusal } from "../campaign/change.ts";
import type { Store } from "../storage/store.ts";
import type { Trouble } from "../storage/trouble.ts";
import { StorageError } from "../storage/trouble.ts";
export const TROUBLE_MESSAGES: Record<Trouble, string> = {
  full: "This phone’s storage is full.",
  format: "Your data was saved by a newer Porchlight, so this one leaves it alone.",
  damaged: "A damaged record is in the way.",
  unavailable: "The browser is not letting Porchlight use its storage.",
};

/** Why something failed, in the player's words. */
export function explain(error: unknown, otherwise = "That could not be read. Try choosing it again."): string {
  if (error instanceof StorageError) return TROUBLE_MESSAGES[error.trouble];
  return error instanceof Refusal ? error.message : otherwise;
}

/** What is wrong with storage, if anything. */
export interface Troubles {
  reading: ReadonlySignal<Trouble | undefined>;
  saving: ReadonlySignal<Trouble | undefined>;
  waitingChanges: ReadonlySignal<number>;
  /** Some waiting changes would be lost if the page closed. */
  isAtRisk: ReadonlySignal<boolean>;
  damagedRecords: ReadonlySignal<number>;
  /** Tries the waiting changes again, and reads afresh. */
  retry(): Promise<void>;
}

export const troublesOf = (store: Store): Troubles => ({
  reading: store.jobs.readTrouble,
  saving: store.saveTrouble,
  waitingChanges: store.waiting.length,
  isAtRisk: store.waiting.isAtRisk,
  damagedRecords: computed(() => store.jobs.damagedKeys.value.length),
  retry: () => store.refresh(),
});
