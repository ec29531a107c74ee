import type { CampaignChange, CampaignState } from "./campaign-state.ts";
import type { Context } from "./change.ts";
import { endFight, hit, initiative, leaveFight, passTurn } from "./fights.ts";
import { addNote } from "./notes.ts";
import { amend, loose, roll } from "./rolls.ts";
import { nameCampaign, setHouseRule } from "./settings.ts";
import {
  addSheets,
  confirmFigures,
  labelLevel,
  rate,
  removeSheet,
  setAge,
  setMonsterKind,
  setTrackLevel,
  updateSheet,
  writeCard,
} from "./sheets.ts";
import { putTownEntry, removeTownEntry, setTown, writeTown } from "./towns.ts";
import { buyOffFear, damage, fear, giveBack, markSpent, setLevel } from "./trackers.ts";

export const HANDLERS = {
  roll,
  amend,
  loose,
  damage,
  setLevel,
  fear,
  buyOffFear,
  markSpent,
  giveBack,
  addSheets,
  removeSheet,
  updateSheet,
  writeCard,
  rate,
  setAge,
  setTrackLevel,
  labelLevel,
  setMonsterKind,
  confirmFigures,
  initiative,
  passTurn,
  leaveFight,
  endFight,
  hit,
  setTown,
  putTownEntry,
  removeTownEntry,
  writeTown,
  nameCampaign,
  setHouseRule,
  addNote,
};

type Handlers = typeof HANDLERS;
type DetailsOf<Apply> = Apply extends (state: CampaignState, details: infer Details, context: Context) => unknown
  ? Details
  : never;

/** Plain data, with its dice already rolled or typed in. */
export type CampaignAction = { [Type in keyof Handlers]: { type: Type } & DetailsOf<Handlers[Type]> }[keyof Handlers];

interface Handler {
  (state: CampaignState, action: CampaignAction, context: Context): CampaignChange;
  /** The only parts that it looks at or changes, so that a large party costs it nothing. Without this it gets all. */
  reads?(action: CampaignAction): string[];
}

const handlerOf = ({ type }: CampaignAction): Handler => HANDLERS[type] as Handler;

export const partsRead = (action: CampaignAction): string[] | undefined => handlerOf(action).reads?.(action);

/** A part that was not read would look absent and be overwritten, so touching one is a fault. */
export function applyToCampaign(state: CampaignState, action: CampaignAction, context: Context): CampaignChange {
  const declared = partsRead(action);
  if (!declared) return handlerOf(action)(state, action, context);
  const listed = (part: string | symbol): string => {
    if (!declared.includes(String(part))) throw new Error(`${action.type}.reads does not list ${String(part)}`);
    return String(part);
  };
  const guarded = new Proxy(state, {
    get: (target, part) => Reflect.get(target, listed(part)),
    has: (target, part) => Reflect.has(target, listed(part)),
    ownKeys: () => [listed("every part")],
  });
  const change = handlerOf(action)(guarded, action, context);
  Object.keys(change.parts).forEach(listed);
  return change;
}
