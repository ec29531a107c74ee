import type { ReadonlySignal } from "@preact/signals";
import { signal } from "@preact/signals";
import type { Solo, SoloAction, SoloGame } from "../campaign/solo.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { withWrites } from "../storage/snapshot.ts";
import { readSolo } from "../storage/solo-model.ts";
import type { AppBase } from "./base.ts";
import type { UndoHistory } from "./history.ts";
import { historyOf } from "./history.ts";
import { triesOnRecordQuery } from "./past-games.ts";

export interface SoloState extends UndoHistory {
  /** Absent until `load` has read it. */
  snapshot: ReadonlySignal<Snapshot<Solo> | undefined>;
  /** Reads the game, which is kept up to date from then on. */
  load(): Promise<void>;
  play(action: SoloAction): Promise<boolean>;
  /** The local date, in days since 1970. */
  today(): number;
  /** A day's first try, finished or not. */
  tryOnRecord(day: number): Promise<SoloGame | undefined>;
}

function createSoloState({ store, save, clock }: AppBase): SoloState {
  const snapshot = signal<Snapshot<Solo>>();

  async function load(): Promise<void> {
    snapshot.value = await store.query(readSolo);
  }

  store.onChange((writes) => {
    const shown = snapshot.peek();
    if (shown && writes) snapshot.value = withWrites(shown, writes);
    else if (shown) void load();
  });

  return {
    snapshot,
    load,
    play: (action) => save({ type: "playSolo", action }),
    today() {
      const now = clock.now();
      return Math.floor((now / 60_000 + clock.zoneAt(now)) / 1440);
    },
    tryOnRecord: async (day) => (await store.query(triesOnRecordQuery)).get(day),
    ...historyOf(save, snapshot),
  };
}

const states = new WeakMap<AppBase, SoloState>();

/** Made on first use, so that the tray's launch leaves it out. */
export function soloOf(app: AppBase): SoloState {
  const state = states.get(app) ?? createSoloState(app);
  states.set(app, state);
  return state;
}
