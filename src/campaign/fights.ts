import { usualWeaponOf } from "../small-towns/harm.ts";
import { type Fighter, inInitiativeOrder, nextTurn, stillTied, withNewcomers } from "../small-towns/initiative.ts";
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
import { afterUsingFocus, demandNoWaitingHit, waitingHit } from "./rolls.ts";

const canAct = (state: CampaignState, id: string): boolean => (findSheet(state, id)?.level ?? "Gone") !== "Gone";

/** A turn begins on an empty felt, so that the last fighter's result is not taken for the next one's. */
const clearedFelt = (state: CampaignState): CampaignState =>
  state.felt && !waitingHit(state) ? { felt: undefined } : {};

/** Whoever joins a fight is on stage from then on. */
function entering(state: CampaignState, { sheet: id, focus, called, rolls: [dice] }: Fighter): Sheet {
  const found = sheetOf(state, id);
  const sheet = found.offstage ? { ...found, offstage: undefined } : found;
  if (called !== undefined) return afterUsingFocus(state, sheet, undefined, 0);
  demand(dice?.fearDice.length === sheet.fear, `${sheet.name}’s Fear has changed since those dice were rolled.`);
  return afterUsingFocus(state, sheet, focus, dice.focusDice.length);
}

/** Starts a fight, or adds to the one under way: `fighters` then lists those already in it too, with any tie-breaks. */
export function initiative(state: CampaignState, { fighters }: { fighters: Fighter[] }): CampaignChange {
  const { fight } = state;
  const joining = fighters.filter(({ sheet }) => !fight?.order.some((one) => one.sheet === sheet));
  const staying = (fight?.order ?? []).map((one) => {
    const rolled = fighters.find(({ sheet }) => sheet === one.sheet);
    demand(rolled, "A fight is already on.");
    return { ...one, rolls: rolled.rolls };
  });
  demand(joining.length, "A fight is already on.");
  demand(!stillTied(fighters).length, "There is a tie to roll again.");
  const sheets = joining.map((fighter) => entering(state, fighter));
  const order = withNewcomers(staying, joining);
  const text = fight ? `${namesOf(sheets)} joined the fight` : "A fight began";
  return {
    parts: {
      ...sheetParts(sheets.filter((sheet) => sheet !== findSheet(state, sheet.id))),
      ...(!fight && clearedFelt(state)),
      ...(state.call && !state.call.test && { call: undefined }),
      fight: { round: 1, turn: (order[0] as Fighter).sheet, ...fight, order },
    },
    label: text,
    entry: {
      text,
      sheets: sheets.map(({ id }) => id),
      initiative: inInitiativeOrder(joining).map(({ sheet, called, rolls }) => ({
        name: sheetOf(state, sheet).name,
        ...(called !== undefined && { called }),
        rolls,
      })),
    },
  };
}

/** The order, with the attack on the felt remembered for that fighter's next turn. */
function rememberingAim(state: CampaignState, order: Fighter[]): Fighter[] {
  const { felt } = state;
  if (!felt?.aim) return order;
  const { target, weapon } = felt.aim;
  const isUsual = weapon === usualWeaponOf(findSheet(state, felt.sheet));
  return order.map((one) =>
    one.sheet === felt.sheet ? { ...one, target, weapon: isUsual ? undefined : weapon } : one,
  );
}

/** `from` is the turn that the GM saw, so that a tap in each of two tabs cannot skip anyone. */
export function passTurn(state: CampaignState, { from }: { from: string }): CampaignChange {
  demand(state.fight?.turn === from, "That turn is already over.");
  demandNoWaitingHit(state);
  const next = nextTurn(state.fight, (id) => canAct(state, id));
  demand(next, "Nobody is left standing.");
  const fight = { ...next, order: rememberingAim(state, next.order) };
  const text = `Round ${fight.round}: ${sheetOf(state, fight.turn).name}’s turn`;
  return { parts: { fight, ...clearedFelt(state) }, label: text, entry: { text, sheets: [fight.turn] } };
}

/** The change and, if a fighter is named, the end of their turn, as one step. */
export function endingTurn(state: CampaignState, change: CampaignChange, from?: string): CampaignChange {
  if (!from) return change;
  return { ...change, parts: { ...change.parts, ...passTurn({ ...state, ...change.parts }, { from }).parts } };
}

/** Swaps a fighter with the one before. Whoever's turn it is keeps it. */
export function moveEarlier(state: CampaignState, action: { sheet: string }): CampaignChange {
  const { fight } = state;
  const sheet = sheetOf(state, action.sheet);
  const place = fight?.order.findIndex((one) => one.sheet === sheet.id) ?? -1;
  demand(fight && place > 0, "They cannot go any earlier.");
  const order = fight.order.toSpliced(place - 1, 2, ...fight.order.slice(place - 1, place + 1).reverse());
  return loggedChange(`${sheet.name} moved up the order`, [sheet], { fight: { ...fight, order } });
}

export function endFight(state: CampaignState): CampaignChange {
  demand(state.fight, "The fight is already over.");
  demandNoWaitingHit(state);
  const text = `The fight ended in round ${state.fight.round}`;
  return { ...loggedChange(text, [], { fight: undefined }), remark: `${text}.` };
}

/** The change, and the sheet out of any fight that it is in. A fight with nobody left to act ends, and says so. */
export function leaving(state: CampaignState, { id }: Sheet, change: CampaignChange): CampaignChange {
  const { fight } = state;
  if (!fight?.order.some(({ sheet }) => sheet === id)) return change;
  const hadTurn = fight.turn === id;
  const moved = hadTurn ? nextTurn(fight, (other) => other !== id && canAct(state, other)) : fight;
  const order = fight.order.filter(({ sheet }) => sheet !== id);
  const parts = { ...change.parts, ...(hadTurn && clearedFelt(state)), fight: moved && { ...moved, order } };
  if (moved) return { ...change, parts };
  const entry = change.entry && { ...change.entry, text: `${change.entry.text}, which ended the fight`, story: true };
  return { ...change, parts, entry, remark: "That ended the fight: nobody was left to act." };
}

export function leaveFight(state: CampaignState, action: { sheet: string }): CampaignChange {
  const sheet = sheetOf(state, action.sheet);
  demand(
    state.fight?.order.some((one) => one.sheet === sheet.id),
    "They are not in the fight.",
  );
  return leaving(state, sheet, loggedChange(`${sheet.name} left the fight`, [sheet]));
}
