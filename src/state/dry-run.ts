import type { CampaignAction } from "../campaign/actions.ts";
import type { Roll } from "../campaign/campaign-state.ts";
import { GUEST } from "../small-towns/sheet.ts";
import { MAX_FEAR } from "../small-towns/test.ts";
import { jobFor } from "../storage/first-jobs.ts";
import { withWrites } from "../storage/snapshot.ts";
import type { App } from "./app.ts";
/** Does all the work of saving a roll, and writes nothing. */
export async function dryRunRoll({ store, campaign }: App): Promise<Roll | undefined> {
  const dice = { base: [1, 1], focusDice: [], fearDice: Array(MAX_FEAR).fill(1) };
  const action: CampaignAction = { type: "roll", sheet: GUEST.id, ...dice, modifier: 0, typed: false };
  const job = await jobFor({
    type: "act",
    scope: campaign.id.peek(),
    action,
    stamp: { tab: "none", number: 1, at: 0, zone: 0 },
  });
  const rolled = store.query(async (tx) => {
    await job(tx);
    return withWrites(campaign.snapshot.peek(), tx.writes).parts.felt;
  });
  // Guest may be Gone.
  return rolled.catch(() => undefined);
}
