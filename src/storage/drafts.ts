import type { CampaignState } from "../campaign/campaign-state.ts";
import { bookkeepingSlot } from "./bookkeeping.ts";
import { CAMPAIGN_MODEL } from "./campaign-model.ts";
import { readSnapshot, writeParts } from "./snapshot.ts";
import type { Transaction } from "./transaction.ts";
/** With no text, the draft is dropped. A draft is neither logged nor undone. */
export async function writeDraft(tx: Transaction, scope: string, name: string, text?: string): Promise<void> {
  const { parts, bookkeeping } = await readSnapshot<CampaignState>(tx, CAMPAIGN_MODEL, scope, ["drafts"]);
  const { [name]: _, ...drafts } = parts.drafts ?? {};
  if (text !== undefined) drafts[name] = text;
  writeParts(tx, CAMPAIGN_MODEL, scope, { drafts: Object.keys(drafts).length ? drafts : undefined });
  // A campaign is listed, and backed up, by its bookkeeping.
  tx.put(bookkeepingSlot(scope), bookkeeping);
}
