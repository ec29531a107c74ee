import { addNote, nameCampaign, setHouseRule } from "./campaign.ts";
import type { Context } from "./change.ts";
import { endFight, hit, initiative, leaveFight, passTurn } from "./fights.ts";
import { amend, loose, roll } from "./rolls.ts";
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
import { sheetPart, type Table, type TableChange } from "./table.ts";
import { putTownEntry, removeTownEntry, setTown, writeTown } from "./towns.ts";
import { buyOffFear, damage, fear, giveBack, markSpent, setLevel } from "./trackers.ts";

const HANDLERS = {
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
type DetailsOf<Handler> = Handler extends (table: Table, details: infer Details, context: Context) => unknown
  ? Details
  : never;

/** Plain data, with its dice already rolled or typed in. */
export type TableAction = { [Type in keyof Handlers]: { type: Type } & DetailsOf<Handlers[Type]> }[keyof Handlers];

export function applyToTable(table: Table, action: TableAction, context: Context): TableChange {
  const handler = HANDLERS[action.type] as (table: Table, action: TableAction, context: Context) => TableChange;
  return handler(table, action, context);
}

/** The only parts that the commonest actions look at, so that a large party costs them nothing. */
export function partsRead(action: TableAction): string[] | undefined {
  switch (action.type) {
    case "roll":
      return ["campaign", "felt", sheetPart(action.sheet), ...(action.aim ? [sheetPart(action.aim.target)] : [])];
    case "fear":
      return ["felt", ...action.sheets.map(sheetPart)];
    case "damage":
    case "writeCard":
      return [sheetPart(action.sheet)];
  }
}
