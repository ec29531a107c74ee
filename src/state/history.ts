import type { ReadonlySignal } from "@preact/signals";
import { computed } from "@preact/signals";
import type { CampaignSnapshot } from "../storage/campaign-model.ts";
import type { Prefs } from "../storage/prefs.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import type { AppBase } from "./base.ts";
/** What Undo and Redo would do, in a campaign or the solo game. */
export interface UndoHistory {
  toUndo: ReadonlySignal<string | undefined>;
  toRedo: ReadonlySignal<string | undefined>;
  undo(): Promise<boolean>;
  redo(): Promise<boolean>;
}

export function historyOf(save: AppBase["save"], snapshot: ReadonlySignal<Snapshot<unknown> | undefined>): UndoHistory {
  const step = (type: "undo" | "redo", action: "latest" | "undone") => async (): Promise<boolean> => {
    const shown = snapshot.peek();
    return !!shown && save({ type, scope: shown.scope, seen: shown.bookkeeping[action]?.id });
  };
  return {
    toUndo: computed(() => snapshot.value?.bookkeeping.latest?.label),
    toRedo: computed(() => snapshot.value?.bookkeeping.undone?.label),
    undo: step("undo", "latest"),
    redo: step("redo", "undone"),
  };
}

/** Deleting a campaign opens another, whose own latest action is then not the one to take back. */
export function campaignHistoryOf(
  save: AppBase["save"],
  snapshot: ReadonlySignal<CampaignSnapshot>,
  prefs: ReadonlySignal<Prefs>,
): UndoHistory {
  const own = historyOf(save, snapshot);
  const deleted = computed(() => {
    const { justDeleted } = prefs.value;
    const { scope, bookkeeping } = snapshot.value;
    return justDeleted?.opened === scope && justDeleted.after === bookkeeping.latest?.id ? justDeleted : undefined;
  });
  return {
    ...own,
    toUndo: computed(() => (deleted.value ? `Deleted ${deleted.value.title}` : own.toUndo.value)),
    undo: () => (deleted.value ? save({ type: "restoreCampaign", scope: deleted.value.campaign }) : own.undo()),
  };
}
