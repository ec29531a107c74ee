import { amend } from "./amend.ts";
import { answerCall, callForRoll, settleCall } from "./calls.ts";
import type { CampaignChange, CampaignState, LogEntry } from "./campaign-state.ts";
import type { BoundAction, Context } from "./change.ts";
import { endFight, initiative, leaveFight, moveEarlier, passTurn } from "./fights.ts";
import { buyOffFear, giveBack, markSpent } from "./focus-dice.ts";
import { groupRoll, settleGroup } from "./group-rolls.ts";
import type { Handler } from "./handler.ts";
import { bindAction } from "./handler.ts";
import { dismissHit, hit } from "./hits.ts";
import { loose, rerollLoose } from "./loose-dice.ts";
import {
  addOmen,
  addPower,
  removeOmen,
  removePower,
  setDefense,
  setPowerTest,
  showOmen,
  writeOmen,
  writePower,
} from "./monster-traits.ts";
import { addNote, deleteNote, editNote } from "./notes.ts";
import { receiveSheet, updateSheet, updateTown } from "./receiving.ts";
import { rest } from "./rest.ts";
import { demandPlayersOwn, markingPreparation } from "./roles.ts";
import { roll } from "./rolls.ts";
import { nameCampaign, setHouseRule } from "./settings.ts";
import {
  addSheets,
  labelLevel,
  rate,
  removeSheet,
  setAge,
  setLook,
  setMonsterKind,
  setTrackLevel,
  setWeapon,
  writeCard,
} from "./sheets.ts";
import { bringOnStage, sendOffstage } from "./stage.ts";
import { putTownEntry, removeTownEntry, setEntryKnown, suggestEntryTitle, writeTownEntry } from "./town-entries.ts";
import { rollTown, setTown, suggestName, suggestPremise, writeTown } from "./towns.ts";
import { damage, fear, setLevel } from "./trackers.ts";
import { wordsLost } from "./words.ts";

export const HANDLERS = {
  roll,
  amend,
  loose,
  rerollLoose,
  damage,
  setLevel,
  fear,
  buyOffFear,
  markSpent,
  giveBack,
  rest,
  addSheets,
  removeSheet,
  bringOnStage,
  sendOffstage,
  receiveSheet,
  updateSheet,
  writeCard,
  rate,
  setAge,
  setLook,
  setTrackLevel,
  labelLevel,
  setMonsterKind,
  setWeapon,
  addOmen,
  addPower,
  removeOmen,
  removePower,
  setDefense,
  setPowerTest,
  showOmen,
  writeOmen,
  writePower,
  initiative,
  passTurn,
  leaveFight,
  moveEarlier,
  endFight,
  hit,
  dismissHit,
  groupRoll,
  settleGroup,
  callForRoll,
  answerCall,
  settleCall,
  setTown,
  rollTown,
  updateTown,
  suggestName,
  putTownEntry,
  removeTownEntry,
  writeTown,
  suggestPremise,
  suggestEntryTitle,
  writeTownEntry,
  setEntryKnown,
  nameCampaign,
  setHouseRule,
  addNote,
  editNote,
  deleteNote,
};

type Handlers = typeof HANDLERS;
type DetailsOf<Apply> = Apply extends (state: CampaignState, details: infer Details, context: Context) => unknown
  ? Details
  : never;

/** Plain data, with its dice already rolled or typed in. */
export type CampaignAction = { [Type in keyof Handlers]: { type: Type } & DetailsOf<Handlers[Type]> }[keyof Handlers];

/** Words go only when a player deletes them or types over them. The log keeps any that another action replaces. */
function keepingWords(state: CampaignState, change: CampaignChange): CampaignChange {
  const replaced = change.edit || change.deletes ? undefined : wordsLost(state, change.parts);
  return replaced && change.entry ? { ...change, entry: { ...change.entry, replaced } } : change;
}

export function bindCampaignAction(action: CampaignAction): BoundAction<CampaignState, LogEntry> {
  const { reads, apply } = bindAction(HANDLERS[action.type] as Handler<CampaignAction>, action);
  return {
    reads,
    apply(state, context) {
      const change = apply(state, context);
      if (context.plays) demandPlayersOwn(context.plays, action.type, state, change);
      return markingPreparation(action.type, state, keepingWords(state, change));
    },
  };
}
