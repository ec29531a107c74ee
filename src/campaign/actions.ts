import type { CampaignState, LogEntry } from "./campaign-state.ts";
import type { BoundAction, Context } from "./change.ts";
import { endFight, hit, initiative, leaveFight, passTurn } from "./fights.ts";
import type { Handler } from "./handler.ts";
import { bindAction } from "./handler.ts";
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

export const bindCampaignAction = (action: CampaignAction): BoundAction<CampaignState, LogEntry> =>
  bindAction(HANDLERS[action.type] as Handler<CampaignAction>, action);
