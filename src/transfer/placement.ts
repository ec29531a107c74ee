import type { CampaignState, SheetPart } from "../campaign/campaign-state.ts";
import { settingsOf, sheetParts, titleOf } from "../campaign/campaign-state.ts";
import { LINE_LIMIT } from "../campaign/limits.ts";
import { textProblem } from "../campaign/text-checks.ts";
import type { CampaignSnapshot } from "../storage/campaign-model.ts";
import { readWholeLog } from "../storage/log.ts";
import { entrySchema } from "../storage/schemas/log.ts";
import type { Transaction } from "../storage/transaction.ts";
import type { CampaignBackup } from "./backup.ts";
import { identityOf, singlePartsOf } from "./backup.ts";
/** What a campaign in a backup is to this phone. */
export type Standing = { kind: "new" } | { kind: "identical" | "clash"; own: CampaignSnapshot };

export const stateOf = (saved: CampaignBackup): CampaignState => ({
  ...singlePartsOf(saved),
  ...sheetParts(saved.sheets),
});

export function asCopy(state: CampaignState): CampaignState {
  const name = `${titleOf(state)} (restored)`;
  return textProblem(name, LINE_LIMIT) ? state : { ...state, campaign: { ...settingsOf(state), name } };
}

/** Both sides have passed the same schemas, which put fields in the same order. */
const sameJson = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Drafts that only `own` has do not count: importing would add nothing. */
function holdsTheSame(
  { drafts: ownDrafts, ...own }: CampaignState,
  { drafts = {}, ...incoming }: CampaignState,
): boolean {
  const parts = [...Object.keys(own), ...Object.keys(incoming)] as SheetPart[];
  return (
    parts.every((part) => sameJson(own[part], incoming[part])) &&
    Object.entries(drafts).every(([name, text]) => ownDrafts?.[name] === text)
  );
}

const isLive = ({ deletedAt }: { deletedAt?: number }): boolean => deletedAt === undefined;

export async function standingOf(
  tx: Transaction,
  incoming: CampaignBackup,
  here: readonly CampaignSnapshot[],
): Promise<Standing> {
  const state = stateOf(incoming);
  for (const own of here) {
    const couldStandIn =
      (isLive(own.bookkeeping) || !isLive(incoming)) && own.bookkeeping.changedAt === incoming.changedAt;
    if (!couldStandIn || ![state, asCopy(state)].some((version) => holdsTheSame(own.parts, version))) continue;
    if (sameJson(await readWholeLog(tx, own.scope, entrySchema), incoming.log)) return { kind: "identical", own };
  }
  const own = here.find((one) => isLive(one.bookkeeping) && identityOf(one) === incoming.id);
  return own && isLive(incoming) ? { kind: "clash", own } : { kind: "new" };
}
