import type { ReadonlySignal } from "@preact/signals";
import { computed } from "@preact/signals";
import type { Store } from "../storage/store.ts";
import type { Trouble } from "../storage/trouble.ts";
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
