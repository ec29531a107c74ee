import type { LooseRoll } from "../dice/loose.ts";
import type { Fight, Fighter } from "../small-towns/initiative.ts";
import { type CalledTest, GUEST, type Sheet } from "../small-towns/sheet.ts";
import type { Weapon } from "../small-towns/terms.ts";
import type { Dice, Test } from "../small-towns/test.ts";
import type { Town } from "../small-towns/town.ts";
import { type Change, demand } from "./change.ts";

export interface CampaignSettings {
  /** Empty until someone names it. */
  name: string;
  naturalCriticals: boolean;
  noFocusWhileAfraid: boolean;
}

export interface Aim {
  /** Absent when the target is on the GM's phone. */
  target?: string;
  weapon: Weapon;
}

export type ExtraDice = Omit<Dice, "base">;

/** A roll before any amendment: its id, who made it, and how they stood. */
export interface FirstRoll extends Pick<Test, "level"> {
  id: string;
  sheet: string;
  fear: number;
}

export interface Roll extends Test {
  /** The id of the action that made it. */
  id: string;
  sheet: string;
  name: string;
  /** What the roller calls the level that they were at, if it has been renamed. */
  levelLabel?: string;
  typed: boolean;
  facingFear?: boolean;
  aim?: Aim;
  /** Present on an amended roll: how many Fear dice it gave the roller, and any dice that no longer count. */
  amendment?: {
    fearAdded: number;
    dropped?: ExtraDice;
    /** The faces that the app rolled for it. */
    rolled?: number[];
    /** The places of the dice that a player entered, as `typed-dice.ts` names them. */
    typedPlaces?: string[];
    first?: FirstRoll;
  };
  /** The Fear die that it offered, or the harm that it dealt, has been dealt with. */
  settled?: boolean;
}

/** Something that frightens or tests people, and what it does to those who fail. */
export interface Cause {
  name: string;
  effect: string;
}

/** One test that several made in one throw. */
export interface GroupRoll {
  id: string;
  test: CalledTest;
  cause?: Cause;
  rolls: Roll[];
}

/** What one character rolled for a call: a test, or else their initiative. */
export interface Answer {
  /** The id of the call, since an answer may arrive after the next has been made. */
  call: string;
  roll?: Roll;
  initiative?: Dice;
}

/** A roll that the GM has asked several to make, each in their own time. */
export interface Call {
  id: string;
  /** With none, it is for initiative. */
  test?: CalledTest;
  cause?: Cause;
  /** Who is asked. */
  sheets: string[];
  /** By sheet. */
  answers: Record<string, Answer>;
  /** For initiative, all who will fight, with the dice or the number that the GM gave them. Some may be offstage. */
  fighters?: (Pick<Fighter, "sheet" | "focus" | "called"> & { focusCount: number })[];
  /** The fighter whose turn it uses up. */
  turn?: string;
}

export type SheetPart = `sheet/${string}`;

/** A log entry, by its number. It is among the parts only for a handler whose `reads` asks for it. */
export type EntryPart = `log/${number}`;

/** One campaign's state. A part that was never written is absent. */
export interface CampaignState {
  campaign?: CampaignSettings;
  /** The roll lying on the felt. */
  felt?: Roll;
  /** A group roll that has been neither applied nor dismissed. */
  group?: GroupRoll;
  call?: Call;
  fight?: Fight;
  town?: Town;
  /** Recent handfuls, newest first. */
  loose?: LooseRoll[];
  /** Text that has been typed but not yet used, by the name of its field. No action touches it. */
  drafts?: Record<string, string>;
  [part: SheetPart]: Sheet | undefined;
  [part: EntryPart]: (LogEntry & { undone?: boolean }) | undefined;
}

/** Something that a player typed, and the field that held it. */
export interface Words {
  label: string;
  text: string;
  secret?: boolean;
}

export const ENTRY_SOURCES = ["gm", "player", "table"] as const;

export interface LogEntry {
  text: string;
  /** Whom it concerns, or the town entry that it revealed. */
  sheets: string[];
  roll?: Roll;
  group?: Roll[];
  loose?: LooseRoll;
  initiative?: { name: string; called?: number; rolls: Dice[] }[];
  /** The text is a journal note. */
  note?: boolean;
  /** It belongs to the story, and not only to the bookkeeping. */
  story?: boolean;
  /** The name of the sheet that it deleted. */
  deleted?: string;
  /** Words that the action replaced, and words that undoing it took away. Neither is exported as Markdown. */
  replaced?: Words[];
  takenBack?: Words[];
  /** It tells of the GM's preparations, which are nothing to the players. */
  backstage?: boolean;
  /** The GM rolled it in secret. */
  secret?: boolean;
  /** Who wrote it, if not this phone's owner. `table` is this phone's own word on what another did to it. */
  from?: (typeof ENTRY_SOURCES)[number];
  /** A sheet that another phone deleted, kept so that it can be put back. */
  removed?: Sheet;
}

export type CampaignChange = Change<CampaignState, LogEntry>;

const DEFAULT_CAMPAIGN_SETTINGS: CampaignSettings = { name: "", naturalCriticals: false, noFocusWhileAfraid: false };

export const settingsOf = (state: CampaignState): CampaignSettings => state.campaign ?? DEFAULT_CAMPAIGN_SETTINGS;

export const titleOf = (state: CampaignState): string =>
  settingsOf(state).name.trim() || state.town?.name || "Our table";

export const sheetPart = (id: string): SheetPart => `sheet/${id}`;

export const findSheet = (state: CampaignState, id: string): Sheet | undefined =>
  state[sheetPart(id)] ?? (id === GUEST.id ? GUEST : undefined);

export function sheetOf(state: CampaignState, id: string): Sheet {
  const sheet = findSheet(state, id);
  demand(sheet, "That character is no longer in this campaign.");
  return sheet;
}

export function findOnStage(state: CampaignState, id = ""): Sheet | undefined {
  const sheet = findSheet(state, id);
  return sheet?.offstage ? undefined : sheet;
}

/** For what everyone at the table will see. */
export function sheetOnStage(state: CampaignState, id: string): Sheet {
  const sheet = sheetOf(state, id);
  demand(!sheet.offstage, "They have gone offstage.");
  return sheet;
}

/** Characters, then monsters, each in the order they were added. Guest is not among them. */
export const partyOf = (state: CampaignState): Sheet[] =>
  Object.keys(state)
    .flatMap((part) => (part.startsWith("sheet/") && state[part as SheetPart]) || [])
    .filter((sheet) => sheet.kind !== "guest")
    .sort((a, b) => Number(!!a.monster) - Number(!!b.monster) || a.seat - b.seat || (a.id < b.id ? -1 : 1));

/** Those whom the players know of. */
export const onStageOf = (state: CampaignState): Sheet[] => partyOf(state).filter(({ offstage }) => !offstage);

export const sheetParts = (sheets: readonly Sheet[]): CampaignState =>
  Object.fromEntries(sheets.map((sheet) => [sheetPart(sheet.id), sheet])) as Record<SheetPart, Sheet>;

export const namesOf = (sheets: readonly Sheet[]): string =>
  sheets.length > 4 ? `${sheets.length} at the table` : sheets.map(({ name }) => name).join(", ");

/** A change that the log and the Undo button tell in the same words. */
export const loggedChange = (
  text: string,
  sheets: readonly Sheet[] = [],
  parts: CampaignState = {},
): CampaignChange => ({
  parts: { ...sheetParts(sheets), ...parts },
  label: text,
  entry: { text, sheets: sheets.map(({ id }) => id) },
});
