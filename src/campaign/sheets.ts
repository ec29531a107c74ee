import { COLORS } from "../small-towns/colors.ts";
import { type Age, type Focus, MAX_RATING } from "../small-towns/focus.ts";
import { type Level, makeTrack, nearestOn } from "../small-towns/health.ts";
import { emblemsFor, withLook } from "../small-towns/looks.ts";
import { type CardField, levelName, type MonsterTraits, type Sheet, trackOf } from "../small-towns/sheet.ts";
import type { Weapon } from "../small-towns/terms.ts";
import {
  type CampaignChange,
  type CampaignState,
  findSheet,
  loggedChange,
  namesOf,
  partyOf,
  sheetOf,
  sheetPart,
} from "./campaign-state.ts";
import { demand } from "./change.ts";
import { leaving } from "./fights.ts";
import { LINE_LIMIT, MAX_SHEETS } from "./limits.ts";
import { FIELD_NAMES, placeOfWords } from "./sheet-words.ts";
import { limitOf, textProblem, validName, validText } from "./text-checks.ts";
import type { Typing } from "./typing.ts";
import { typedInto } from "./typing.ts";

/** "Bogeyman 2" for a second Bogeyman, so that nobody hits the wrong one. */
function distinctName(name: string, others: readonly Sheet[]): string {
  const isTaken = (candidate: string): boolean => others.some((other) => other.name === candidate);
  const stem = name.replace(/ \d+$/, "");
  let distinct = name;
  for (let number = 2; isTaken(distinct); number++) distinct = `${stem} ${number}`;
  return textProblem(distinct, LINE_LIMIT) ? name : distinct;
}

export function addSheets(state: CampaignState, { sheets }: { sheets: Sheet[] }): CampaignChange {
  const party = partyOf(state);
  demand(party.length + sheets.length <= MAX_SHEETS, `A campaign holds up to ${MAX_SHEETS} characters and monsters.`);
  const lastSeat = Math.max(0, ...party.map(({ seat }) => seat));
  const added: Sheet[] = [];
  for (const sheet of sheets) {
    demand(!findSheet(state, sheet.id), `${sheet.name} is already in this campaign.`);
    const others = [...party, ...added];
    const name = distinctName(validName(sheet.name), others);
    added.push({ ...withLook(sheet, others), name, seat: lastSeat + added.length + 1 });
  }
  return loggedChange(`Added ${namesOf(added)}`, added);
}

export function editableSheet(state: CampaignState, id: string): Sheet {
  const sheet = sheetOf(state, id);
  demand(sheet.kind !== "guest", "Guest always stays as they are.");
  return sheet;
}

export function removeSheet(state: CampaignState, action: { sheet: string }): CampaignChange {
  const sheet = editableSheet(state, action.sheet);
  const label = `Deleted ${sheet.name}`;
  return leaving(state, sheet, {
    parts: { [sheetPart(sheet.id)]: undefined },
    label,
    entry: { text: label, sheets: [sheet.id], deleted: sheet.name },
    deletes: true,
  });
}

export function writeCard(
  state: CampaignState,
  { sheet: id, field, ...typing }: Typing & { sheet: string; field: CardField | "name" },
): CampaignChange {
  const sheet = editableSheet(state, id);
  const [stored = "", label] = field === "name" ? [sheet.name, "Name"] : [sheet.card[field], FIELD_NAMES[field]];
  return typedInto({ ...placeOfWords(sheet, label), stored, limit: limitOf(field) }, typing, (text) => {
    const written =
      field === "name"
        ? { ...sheet, name: validName(text), renamedFrom: undefined }
        : { ...sheet, card: { ...sheet.card, [field]: validText(text, limitOf(field)) } };
    const part = field.replace(/\d/, "").replace(/[A-Z]/, " $&").toLowerCase();
    return loggedChange(`Edited ${written.name}’s ${part}`, [written]);
  });
}

writeCard.reads = ({ sheet }: { sheet: string }): string[] => [sheetPart(sheet)];

export function setLook(
  state: CampaignState,
  { sheet: id, part, to }: { sheet: string; part: "color" | "emblem"; to: string },
): CampaignChange {
  const sheet = editableSheet(state, id);
  const options: readonly string[] = part === "color" ? Object.keys(COLORS) : emblemsFor(sheet);
  demand(options.includes(to), `${sheet.name} cannot have that ${part}.`);
  return loggedChange(`Changed ${sheet.name}’s ${part} to ${to}`, [{ ...sheet, [part]: to }]);
}

export function setWeapon(
  state: CampaignState,
  { sheet: id, weapon }: { sheet: string; weapon: Weapon },
): CampaignChange {
  const sheet = editableSheet(state, id);
  return loggedChange(`Changed ${sheet.name}’s usual weapon to ${weapon}`, [{ ...sheet, weapon }]);
}

export const withTraits = (sheet: Sheet, traits: Partial<MonsterTraits>): Sheet =>
  sheet.monster ? { ...sheet, monster: { ...sheet.monster, ...traits } } : sheet;

export const backOnTrack = (sheet: Sheet): Sheet => ({ ...sheet, level: nearestOn(trackOf(sheet), sheet.level) });

export function rate(state: CampaignState, action: { sheet: string; focus: Focus; amount: number }): CampaignChange {
  const sheet = editableSheet(state, action.sheet);
  const { focus } = action;
  const rating = sheet.ratings[focus] + action.amount;
  demand(rating >= 0 && rating <= MAX_RATING, `A Focus holds 0 to ${MAX_RATING} dice.`);
  const ratings = { ...sheet.ratings, [focus]: rating };

  return loggedChange(`Set ${sheet.name}’s ${focus} to ${rating}`, [{ ...sheet, ratings }]);
}

export function setAge(state: CampaignState, { sheet: id, age }: { sheet: string; age: Age }): CampaignChange {
  const sheet = editableSheet(state, id);
  demand(!sheet.monster, "Monsters have a track of their own.");
  const held = sheet.levelBeforeAgeChange ?? sheet.level;
  const aged = backOnTrack({ ...sheet, kind: age, level: held });
  const hasMoved = aged.level !== held;
  const made = `Made ${sheet.name} ${age === "adult" ? "an" : "a"} ${age}`;
  return {
    ...loggedChange(made, [{ ...aged, levelBeforeAgeChange: hasMoved ? held : undefined }]),
    remark: hasMoved ? `A ${age} has no ${held}, so ${sheet.name} is ${aged.level}.` : undefined,
  };
}

export function monsterOf(state: CampaignState, id: string): Sheet & { monster: MonsterTraits } {
  const sheet = sheetOf(state, id);
  demand(sheet.monster, `${sheet.name} is not a monster.`);
  return { ...sheet, monster: sheet.monster };
}

export const toggled = <T>(items: readonly T[], item: T, on: boolean): T[] => [
  ...items.filter((other) => other !== item),
  ...(on ? [item] : []),
];

export function setTrackLevel(
  state: CampaignState,
  action: { sheet: string; level: Level; on: boolean },
): CampaignChange {
  const sheet = monsterOf(state, action.sheet);
  const track = makeTrack(toggled(sheet.monster.track, action.level, action.on));
  demand(
    track.includes(sheet.level),
    `${sheet.name} is ${levelName(sheet)} now. Change its health before removing that level.`,
  );
  return loggedChange(`Changed ${sheet.name}’s track`, [withTraits(sheet, { track })]);
}

export function labelLevel(
  state: CampaignState,
  { sheet: id, level, ...typing }: Typing & { sheet: string; level: Level },
): CampaignChange {
  const sheet = monsterOf(state, id);
  const field = { ...placeOfWords(sheet, level), stored: sheet.monster.labels[level] ?? "", limit: LINE_LIMIT };
  return typedInto(field, typing, (text) => {
    const labels = { ...sheet.monster.labels, [level]: validText(text, LINE_LIMIT) };
    return loggedChange(`Relabeled ${sheet.name}’s ${level}`, [withTraits(sheet, { labels })]);
  });
}

export function setMonsterKind(
  state: CampaignState,
  action: { sheet: string; kind: string; on: boolean },
): CampaignChange {
  const sheet = monsterOf(state, action.sheet);
  const kinds = toggled(sheet.monster.kinds, action.kind, action.on);
  return loggedChange(`Changed ${sheet.name}’s kinds`, [withTraits(sheet, { kinds })]);
}
