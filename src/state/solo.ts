import type { ReadonlySignal } from "@preact/signals";
import { signal } from "@preact/signals";
import type { Solo, SoloAction } from "../campaign/solo.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { withWrites } from "../storage/snapshot.ts";
import type { AppBase } from "./base.ts";
import type { UndoHistory } from "./history.ts";
import { historyOf } from "./history.ts";
export interface SoloState extends UndoHistory {
  /** Absent until `load` has read it. */
  snapshot: ReadonlySignal<Snapshot<Solo> | undefined>;
  /** Reads the game, which is kept up to date from then on. */
  load(): Promise<void>;
  play(action: SoloAction): Promise<boolean>;
}

function createSoloState({ store, save }: AppBase): SoloState {
  const snapshot = signal<Snapshot<Solo>>();

  async function load(): Promise<void> {
    const { readSolo } = await import("../storage/solo-model.ts");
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
