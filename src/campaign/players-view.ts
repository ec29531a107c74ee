import { NO_FOCUS } from "../small-towns/focus.ts";
import type { Fight } from "../small-towns/initiative.ts";
import { emblemOf } from "../small-towns/looks.ts";
import { GUEST, isPlayed, type Sheet } from "../small-towns/sheet.ts";
import { knownPartOf } from "../small-towns/town.ts";
import type { Call, CampaignState, LogEntry, Roll, SheetPart } from "./campaign-state.ts";
import { findOnStage, findSheet } from "./campaign-state.ts";
import { isSecret } from "./story.ts";

// Everything here lists what may leave the GM's phone, so a new part or field is secret until it is added.

/** A monster or townsperson is a name, a face and how hurt they are. Their card is the GM's. */
function sheetForPlayers(sheet: Sheet): Sheet | undefined {
  if (sheet.offstage || sheet.kind === "guest") return;
  const { id, kind, name, color, seat, level, fear, townsfolk, monster } = sheet;
  const seen = { id, kind, name, color, seat, level, fear };
  if (isPlayed(sheet)) {
    const { emblem, ratings, spent, card, weapon, levelBeforeAgeChange } = sheet;
    return { ...seen, emblem, ratings, spent, card, weapon, levelBeforeAgeChange };
  }
  return {
    ...seen,
    emblem: emblemOf(sheet),
    townsfolk,
    ratings: NO_FOCUS,
    spent: NO_FOCUS,
    card: {},
    monster: monster && { track: monster.track, labels: monster.labels, kinds: [] },
  };
}

function fightForPlayers(state: CampaignState, { order, round, turn }: Fight): Fight | undefined {
  const present = order.filter(({ sheet }) => findOnStage(state, sheet));
  const fighter = present.find(({ sheet }) => sheet === turn) ?? present[0];
  return fighter && { order: present, round, turn: fighter.sheet };
}

function rollForPlayers(state: CampaignState, roll: Roll): Roll {
  const roller = findSheet(state, roll.sheet);
  return roll.specialty && !(roller && isPlayed(roller)) ? { ...roll, specialty: "Specialty" } : roll;
}

function callForPlayers(state: CampaignState, { id, test, cause, sheets, answers }: Call): Call {
  const asked = sheets.filter((sheet) => findOnStage(state, sheet));
  const given = Object.entries(answers)
    .filter(([sheet, { call }]) => call === id && asked.includes(sheet))
    .map(([sheet, answer]) => [sheet, { ...answer, roll: answer.roll && rollForPlayers(state, answer.roll) }]);
  return {
    id,
    test,
    cause: cause && { name: cause.name, effect: "" },
    sheets: asked,
    answers: Object.fromEntries(given),
  };
}

/** One part of a campaign as the players' phones hold it, or nothing if it is not theirs to see. */
export function partForPlayers(state: CampaignState, part: string): object | undefined {
  const { campaign, town, fight, call } = state;
  if (part === "campaign") return campaign;
  if (part === "town") return town && { ...knownPartOf(town), changedAt: undefined };
  if (part === "fight") return fight && fightForPlayers(state, fight);
  if (part === "call") return call && callForPlayers(state, call);
  const sheet = part.startsWith("sheet/") && state[part as SheetPart];
  return sheet ? sheetForPlayers(sheet) : undefined;
}

export type SeenEntry = LogEntry & { undone?: boolean; amended?: boolean };

/** A log entry as the other phones hold it, or nothing. `isGms` keeps a note at home. */
export function entryForPlayers(state: CampaignState, entry: SeenEntry, isGms: boolean): SeenEntry | undefined {
  const { text, sheets, roll, group, loose, initiative, note, story, deleted, undone, amended } = entry;
  if (entry.secret || entry.backstage || isSecret(state, entry) || (note && (isGms || undone))) return;
  // Each phone has a Guest of its own.
  if (!roll && !group && !note && sheets.join() === GUEST.id) return;
  return {
    ...{ text, sheets, loose, initiative, note, story, deleted, undone, amended },
    roll: roll && rollForPlayers(state, roll),
    group: group?.map((one) => rollForPlayers(state, one)),
  };
}
