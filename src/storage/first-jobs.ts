import type { CampaignAction } from "../campaign/actions.ts";
import type { Handler } from "../campaign/handler.ts";
import { bindAction } from "../campaign/handler.ts";
import { roll } from "../campaign/rolls.ts";
import { damage, fear } from "../campaign/trackers.ts";
import { applyAction } from "./apply-action.ts";
import { CAMPAIGN_MODEL } from "./campaign-model.ts";
import type { StampedCommand } from "./commands.ts";
import { changePrefs } from "./prefs.ts";
import type { Job } from "./transaction.ts";

/** What the tray does in one tap. The jobs of all other commands are left out of the first load. */
const FIRST_HANDLERS: Partial<Record<CampaignAction["type"], unknown>> = { roll, damage, fear };

export const loadOtherJobs = (): Promise<typeof import("./other-jobs.ts")> => import("./other-jobs.ts");

/** A transaction closes if it waits for a script, so whatever the job needs is loaded here first. */
export async function jobFor(command: StampedCommand): Promise<Job> {
  if (command.type === "setPrefs") return (tx) => changePrefs(tx, (stored) => ({ ...stored, ...command.changes }));
  if (command.type === "openIfNoneIs")
    return (tx) => changePrefs(tx, (stored) => ({ campaign: command.scope, ...stored }));
  if (command.type === "act" && command.action.type in FIRST_HANDLERS) {
    const handler = FIRST_HANDLERS[command.action.type] as Handler<CampaignAction>;
    return applyAction(CAMPAIGN_MODEL, command.scope, bindAction(handler, command.action), command.stamp);
  }
  return (await loadOtherJobs()).otherJobFor(command);
}
