import * as v from "valibot";
import type { Call, CampaignState, SheetPart } from "../campaign/campaign-state.ts";
import { partyOf } from "../campaign/campaign-state.ts";
import { MAX_SHEETS } from "../campaign/limits.ts";
import { kindOfPart } from "../campaign/part-fields.ts";
import { partForPlayers } from "../campaign/players-view.ts";
import { backOnTrack } from "../campaign/sheets.ts";
import type { Fight } from "../small-towns/initiative.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import { isPlayed } from "../small-towns/sheet.ts";
import { schemaOfPart } from "./part-rows.ts";

/** Fields that two phones changed apart may not fit each other. Every phone mends them in the same way. */
function mended(part: string, arrived: object): object {
  if (kindOfPart(part) === "sheet" && "level" in arrived) return backOnTrack(arrived as Sheet);
  const { order, turn } = arrived as Partial<Fight>;
  return part === "fight" && !order?.some(({ sheet }) => sheet === turn)
    ? { ...arrived, turn: order?.[0]?.sheet }
    : arrived;
}

const isValid = (part: string, value: object): boolean => v.is(schemaOfPart(part), value);

/** The GM takes only what players can change: their characters, their answers, and the course of a fight. */
function isGmsAlone(state: CampaignState, part: string, arrived?: object): boolean {
  if (kindOfPart(part) !== "sheet") return part !== "fight";
  return [state[part as SheetPart], arrived as Sheet | undefined].some((sheet) => sheet && !isPlayed(sheet));
}

/** What a part becomes on this phone, given what its row now holds. What cannot be taken leaves it as it is. */
export function accepted(
  state: CampaignState,
  part: string,
  row: object | undefined,
  isGm: boolean,
): object | undefined {
  const own = state[part as SheetPart];
  const arrived = row && mended(part, row);
  if (arrived && !isValid(part, arrived)) return own;
  const seen = partForPlayers({ ...state, [part]: arrived }, part);
  if (isGm && part === "call" && state.call && state.call.id === (seen as Call | undefined)?.id) {
    return { ...state.call, answers: (seen as Call).answers };
  }
  if (isGm && isGmsAlone(state, part, arrived)) return own;
  if (kindOfPart(part) !== "sheet" || !arrived) return seen;
  if (!seen || (!own && partyOf(state).length >= MAX_SHEETS)) return own;
  const renamedFrom = own?.name === (seen as Sheet).name ? own.renamedFrom : undefined;
  return { ...seen, renamedFrom, changedAt: own?.changedAt };
}
