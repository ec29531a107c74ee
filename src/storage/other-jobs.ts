import { bindCampaignAction } from "../campaign/actions.ts";
import type { CampaignState, LogEntry } from "../campaign/campaign-state.ts";
import type { Solo, SoloEntry } from "../campaign/solo.ts";
import { markUndone } from "../campaign/solo.ts";
import { takeBack } from "../campaign/take-back.ts";
import { wordsLost } from "../campaign/words.ts";
import { applyAction } from "./apply-action.ts";
import { CAMPAIGN_MODEL } from "./campaign-model.ts";
import type { StampedCommand } from "./commands.ts";
import { writeDraft } from "./drafts.ts";
import { SOLO } from "./keys.ts";
import { moveToDeleted, setDeletedAt, switchCampaign } from "./library.ts";
import { applySoloAction, SOLO_MODEL } from "./solo-model.ts";
import type { Job } from "./transaction.ts";
import type { UndoHooks } from "./undo.ts";
import { undoOrRedo } from "./undo.ts";

const CAMPAIGN_UNDO: UndoHooks<CampaignState, LogEntry> = {
  takeBack,
  // Redo ends with the next action, so the log keeps the words that Undo takes away.
  entryMarks: (incoming, outgoing, direction) => ({
    takenBack: direction === "undo" ? wordsLost(outgoing, incoming) : undefined,
  }),
};

const SOLO_UNDO: UndoHooks<Solo, SoloEntry> = { restoredAs: markUndone };

export function otherJobFor(command: Exclude<StampedCommand, { type: "setPrefs" | "openIfNoneIs" }>): Job {
  const { stamp } = command;
  switch (command.type) {
    case "act":
      return applyAction(CAMPAIGN_MODEL, command.scope, bindCampaignAction(command.action), stamp);
    case "playSolo":
      return applySoloAction(command.action, stamp);
    case "undo":
    case "redo": {
      const request = { ...command, direction: command.type };
      return command.scope === SOLO
        ? undoOrRedo(SOLO_MODEL, SOLO_UNDO, request)
        : undoOrRedo(CAMPAIGN_MODEL, CAMPAIGN_UNDO, request);
    }
    case "setDraft":
      return (tx) => writeDraft(tx, command.scope, command.name, command.text);
    case "startCampaign":
      return async (tx) => {
        await otherJobFor({ ...command, type: "act" })(tx);
        await switchCampaign(tx, command.scope);
      };
    case "deleteCampaign":
      return (tx) => moveToDeleted(tx, command.scope, command.replacement, stamp.at);
    case "restoreCampaign":
      return async (tx) => {
        await setDeletedAt(tx, command.scope, undefined);
        await switchCampaign(tx, command.scope);
      };
  }
}
