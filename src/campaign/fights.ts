import type { Level } from "../small-towns/health.ts";
import { type Fighter, inInitiativeOrder, nextTurn, stillTied } from "../small-towns/initiative.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import {
  type CampaignChange,
  type CampaignState,
  findSheet,
  loggedChange,
  namesOf,
  sheetOf,
  sheetParts,
} from "./campaign-state.ts";
import { demand } from "./change.ts";
import { afterUsingFocus, withOfferTaken } from "./rolls.ts";
import { atLevel, describeLevelChange } from "./trackers.ts";

const canAct = (state: CampaignState, id: string): boolean => (findSheet(state, id)?.level ?? "Gone") !== "Gone";

/** Starts a fight, or adds to the one under way: `fighters` then lists those already in it too. */
export function initiative(state: CampaignState, { fighters }: { fighters: Fighter[] }): CampaignChange {
  const { fight } = state;
  const isIn = (order: readonly Fighter[], id: string): boolean => order.some(({ sheet }) => sheet === id);
  const joining = fighters.filter(({ sheet }) => !isIn(fight?.order ?? [], sheet));
  demand(joining.length && (fight?.order ?? []).every(({ sheet }) => isIn(fighters, sheet)), "A fight is already on.");
  demand(!stillTied(fighters).length, "There is a tie to roll again.");
  const sheets = joining.map(({ sheet: id, focus, rolls }) => {
    const sheet = sheetOf(state, id);
    demand(rolls[0]?.fearDice.length === sheet.fear, `${sheet.name}’s Fear has changed since those dice were rolled.`);
    return afterUsingFocus(state, sheet, focus, rolls[0].focusDice.length);
  });
  const order = inInitiativeOrder(fighters);
  const text = fight ? `${namesOf(sheets)} joined the fight` : "A fight began";
  return {
    parts: {
      ...sheetParts(sheets.filter((sheet) => sheet !== findSheet(state, sheet.id))),
      fight: { round: 1, turn: (order[0] as Fighter).sheet, ...fight, order },
    },
    label: text,
    entry: {
      text,
      sheets: sheets.map(({ id }) => id),
      initiative: inInitiativeOrder(joining).map(({ sheet, rolls }) => ({ name: sheetOf(state, sheet).name, rolls })),
    },
  };
}

/** `from` is the turn that the GM saw, so that a tap in each of two tabs cannot skip anyone. */
export function passTurn(state: CampaignState, { from }: { from: string }): CampaignChange {
  demand(state.fight?.turn === from, "That turn is already over.");
  const fight = nextTurn(state.fight, (id) => canAct(state, id));
  demand(fight, "Nobody is left standing.");
  const text = `Round ${fight.round}: ${sheetOf(state, fight.turn).name}’s turn`;
  return { parts: { fight }, label: text, entry: { text, sheets: [fight.turn] } };
}

export function endFight({ fight }: CampaignState): CampaignChange {
  demand(fight, "The fight is already over.");
  return loggedChange(`The fight ended in round ${fight.round}`, [], { fight: undefined });
}

export function withoutFighter(state: CampaignState, id: string): CampaignState {
  const { fight } = state;
  if (!fight?.order.some(({ sheet }) => sheet === id)) return {};
  const moved = fight.turn === id ? nextTurn(fight, (other) => other !== id && canAct(state, other)) : fight;
  return { fight: moved && { ...moved, order: fight.order.filter(({ sheet }) => sheet !== id) } };
}

/** The change, and the sheet out of any fight that it is in. */
export const leaving = (state: CampaignState, { id }: Sheet, change: CampaignChange): CampaignChange => ({
  ...change,
  parts: { ...change.parts, ...withoutFighter(state, id) },
});

export function leaveFight(state: CampaignState, action: { sheet: string }): CampaignChange {
  const sheet = sheetOf(state, action.sheet);
  const parts = withoutFighter(state, sheet.id);
  demand("fight" in parts, `${sheet.name} is not in the fight.`);
  return loggedChange(`${sheet.name} left the fight`, [sheet], parts);
}

/** A preview that the GM confirmed. It holds only while the victim is still at `from`. */
interface ConfirmedHarm {
  sheet: string;
  from: Level;
  to: Level;
}

export function hit(
  state: CampaignState,
  action: { cause: string; harms: ConfirmedHarm[]; roll?: string },
): CampaignChange {
  const felt = withOfferTaken(state, action.roll);
  const results = action.harms.map(({ sheet: id, from, to }) => {
    const sheet = sheetOf(state, id);
    demand(sheet.level === from, `${sheet.name}’s health has changed since that preview.`);
    return { sheet: atLevel(sheet, to), text: describeLevelChange(sheet, to) };
  });
  return loggedChange(
    `${action.cause}: ${results.map(({ text }) => text).join("; ")}`,
    results.map(({ sheet }) => sheet),
    felt,
  );
}
