import { isBetter, type Level } from "../small-towns/health.ts";
import { type CampaignChange, type CampaignState, loggedChange, sheetOf } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { endingTurn } from "./fights.ts";
import { withOfferTaken } from "./rolls.ts";
import { atLevel, describeLevelChange, hitTakenBy } from "./trackers.ts";

/** A preview that the GM confirmed. It holds only while the victim is still at `from`. */
interface ConfirmedHarm {
  sheet: string;
  from: Level;
  to: Level;
}

/** `endsTurnOf` also passes that fighter's turn, in the same step. */
export function hit(
  state: CampaignState,
  action: { cause: string; harms: ConfirmedHarm[]; roll?: string; endsTurnOf?: string },
): CampaignChange {
  const byHand = action.harms.filter(({ from, to }) => isBetter(from, to)).map(({ sheet }) => hitTakenBy(state, sheet));
  const felt: CampaignState = Object.assign(withOfferTaken(state, action.roll), ...byHand);
  const results = action.harms.map(({ sheet: id, from, to }) => {
    const sheet = sheetOf(state, id);
    demand(sheet.level === from, `${sheet.name}’s health has changed since that preview.`);
    return { sheet: atLevel(sheet, to), text: describeLevelChange(sheet, to) };
  });
  const change = loggedChange(
    `${action.cause}: ${results.map(({ text }) => text).join("; ")}`,
    results.map(({ sheet }) => sheet),
    felt,
  );
  return endingTurn(state, change, action.endsTurnOf);
}

export function dismissHit(state: CampaignState, action: { roll: string }): CampaignChange {
  const felt = withOfferTaken(state, action.roll);
  return loggedChange("A hit was dismissed", [], felt);
}
