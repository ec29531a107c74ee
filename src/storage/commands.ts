import type { CampaignAction } from "../campaign/actions.ts";
import type { Handler } from "../campaign/handler.ts";
import { bindAction } from "../campaign/handler.ts";
import { roll } from "../campaign/rolls.ts";
import type { SoloAction } from "../campaign/solo.ts";
import { damage, fear } from "../campaign/trackers.ts";
import { applyAction } from "./apply-action.ts";
import { CAMPAIGN_MODEL } from "./campaign-model.ts";
import { writeDraft } from "./drafts.ts";
import { SOLO } from "./keys.ts";
import { moveToDeleted, setDeletedAt, switchCampaign } from "./library.ts";
import type { Prefs } from "./prefs.ts";
import { changePrefs } from "./prefs.ts";
import type { Stamp } from "./stamp.ts";
import type { Job } from "./transaction.ts";
import { undoAction } from "./undo.ts";
/** Every change that play can ask of storage. Each is plain data, so that it can wait and be tried again. */
export type Command =
  | { type: "act" | "startCampaign"; scope: string; action: CampaignAction }
  | { type: "playSolo"; action: SoloAction }
  | { type: "undo"; scope: string; seen?: string }
  | { type: "setDraft"; scope: string; name: string; text?: string }
  | { type: "setPrefs"; changes: Prefs }
  | { type: "openIfNoneIs" | "restoreCampaign"; scope: string }
  | { type: "deleteCampaign"; scope: string; replacement: string };

export type StampedCommand = Command & { stamp: Stamp };

/** What the tray does in one tap. Every other handler, and the solo game, is left out of the first load. */
const FIRST_LOAD_HANDLERS: Partial<Record<CampaignAction["type"], unknown>> = { roll, damage, fear };

async function campaignJob(scope: string, action: CampaignAction, stamp: Stamp): Promise<Job> {
  const handler = FIRST_LOAD_HANDLERS[action.type] as Handler<CampaignAction> | undefined;
  const bound = handler
    ? bindAction(handler, action)
    : (await import("../campaign/actions.ts")).bindCampaignAction(action);
  return applyAction(CAMPAIGN_MODEL, scope, bound, stamp);
}

/** A transaction closes if it waits for a script, so whatever the job needs is loaded here first. */
export async function jobFor(command: StampedCommand): Promise<Job> {
  const { stamp } = command;
  switch (command.type) {
    case "act":
      return campaignJob(command.scope, command.action, stamp);
    case "playSolo":
      return (await import("./solo-model.ts")).applySoloAction(command.action, stamp);
    case "undo":
      return command.scope === SOLO
        ? undoAction((await import("./solo-model.ts")).SOLO_MODEL, SOLO, command.seen, stamp)
        : undoAction(CAMPAIGN_MODEL, command.scope, command.seen, stamp);
    case "setDraft":
      return (tx) => writeDraft(tx, command.scope, command.name, command.text);
    case "setPrefs":
      return (tx) => changePrefs(tx, (stored) => ({ ...stored, ...command.changes }));
    case "openIfNoneIs":
      return (tx) => changePrefs(tx, (stored) => ({ campaign: command.scope, ...stored }));
    case "startCampaign": {
      const firstAction = await campaignJob(command.scope, command.action, stamp);
      return async (tx) => {
        await firstAction(tx);
        await switchCampaign(tx, command.scope);
      };
    }
    case "deleteCampaign":
      return (tx) => moveToDeleted(tx, command.scope, command.replacement, stamp.at);
    case "restoreCampaign":
      return async (tx) => {
        await setDeletedAt(tx, command.scope, undefined);
        await switchCampaign(tx, command.scope);
      };
  }
}
