import { type Age, type Focus, MAX_RATING } from "../small-towns/focus.ts";
import { type Level, makeTrack, nearestOn } from "../small-towns/health.ts";
import { type CardField, LINE_FIELDS, type MonsterTraits, type Sheet, trackOf } from "../small-towns/sheet.ts";
import { demand } from "./change.ts";
import { withoutFighter } from "./fights.ts";
import { checked, checkedName, LINE_LIMIT, MAX_SHEETS, PASSAGE_LIMIT, textProblem } from "./limits.ts";
import { findSheet, namesOf, partyOf, sheetOf, sheetPart, type Table, type TableChange, told } from "./table.ts";

export const limitOf = (field: CardField | "name"): number =>
  field === "name" || LINE_FIELDS.some((line) => line === field) ? LINE_LIMIT : PASSAGE_LIMIT;

/** "Bogeyman 2" for a second Bogeyman, so that nobody hits the wrong one. */
function distinctName(name: string, others: readonly Sheet[]): string {
  const isTaken = (candidate: string): boolean => others.some((other) => other.name === candidate);
  const stem = name.replace(/ \d+$/, "");
  let distinct = name;
  for (let number = 2; isTaken(distinct); number++) distinct = `${stem} ${number}`;
  return textProblem(distinct, LINE_LIMIT) ? name : distinct;
}

export function addSheets(table: Table, { sheets }: { sheets: Sheet[] }): TableChange {
  const party = partyOf(table);
  demand(party.length + sheets.length <= MAX_SHEETS, `A campaign holds up to ${MAX_SHEETS} characters and monsters.`);
  const lastSeat = Math.max(0, ...party.map(({ seat }) => seat));
  const added: Sheet[] = [];
  for (const sheet of sheets) {
    demand(!findSheet(table, sheet.id), `${sheet.name} is already in this campaign.`);
    const name = distinctName(checkedName(sheet.name), [...party, ...added]);
    added.push({ ...sheet, name, seat: lastSeat + added.length + 1 });
  }
  return told(`Added ${namesOf(added)}`, added);
}

function editableSheet(table: Table, id: string): Sheet {
  const sheet = sheetOf(table, id);
  demand(sheet.kind !== "guest", "Guest always stays as they are.");
  return sheet;
}

export function removeSheet(table: Table, action: { sheet: string }): TableChange {
  const sheet = editableSheet(table, action.sheet);
  return told(`Deleted ${sheet.name}`, [sheet], {
    [sheetPart(sheet.id)]: undefined,
    ...withoutFighter(table, sheet.id),
  });
}

/** Takes another phone's version of a sheet that is already here. */
export function updateSheet(table: Table, { received }: { received: Sheet }): TableChange {
  const { seat } = editableSheet(table, received.id);
  return told(`Updated ${received.name} from a shared copy`, [{ ...received, seat }]);
}

export function writeCard(
  table: Table,
  { sheet: id, field, text, edit }: { sheet: string; field: CardField | "name"; text: string; edit: string },
): TableChange {
  const sheet = editableSheet(table, id);
  const written =
    field === "name"
      ? { ...sheet, name: checkedName(text) }
      : { ...sheet, card: { ...sheet.card, [field]: checked(text, limitOf(field)) } };
  return { ...told(`Edited ${written.name}’s ${field.replace(/\d/, "")}`, [written]), edit };
}

const withTraits = (sheet: Sheet, traits: Partial<MonsterTraits>): Sheet =>
  sheet.monster ? { ...sheet, monster: { ...sheet.monster, ...traits } } : sheet;

const backOnTrack = (sheet: Sheet): Sheet => ({ ...sheet, level: nearestOn(trackOf(sheet), sheet.level) });

export function rate(table: Table, action: { sheet: string; focus: Focus; amount: number }): TableChange {
  const sheet = editableSheet(table, action.sheet);
  const { focus } = action;
  const rating = sheet.ratings[focus] + action.amount;
  demand(rating >= 0 && rating <= MAX_RATING, `A Focus holds 0 to ${MAX_RATING} dice.`);
  const ratings = { ...sheet.ratings, [focus]: rating };
  const spent = { ...sheet.spent, [focus]: Math.min(sheet.spent[focus], rating) };
  return told(`Set ${sheet.name}’s ${focus} to ${rating}`, [{ ...sheet, ratings, spent }]);
}

export function setAge(table: Table, { sheet: id, age }: { sheet: string; age: Age }): TableChange {
  const sheet = editableSheet(table, id);
  demand(!sheet.monster, "Monsters have a track of their own.");
  return told(`Made ${sheet.name} ${age === "adult" ? "an" : "a"} ${age}`, [backOnTrack({ ...sheet, kind: age })]);
}

function monsterOf(table: Table, id: string): Sheet & { monster: MonsterTraits } {
  const sheet = sheetOf(table, id);
  demand(sheet.monster, `${sheet.name} is not a monster.`);
  return { ...sheet, monster: sheet.monster };
}

const toggled = <T>(items: readonly T[], item: T, on: boolean): T[] => [
  ...items.filter((other) => other !== item),
  ...(on ? [item] : []),
];

export function setTrackLevel(table: Table, action: { sheet: string; level: Level; on: boolean }): TableChange {
  const sheet = monsterOf(table, action.sheet);
  const track = makeTrack(toggled(sheet.monster.track, action.level, action.on));
  return told(`Changed ${sheet.name}’s track`, [backOnTrack(withTraits(sheet, { track }))]);
}

export function labelLevel(
  table: Table,
  { sheet: id, level, text, edit }: { sheet: string; level: Level; text: string; edit: string },
): TableChange {
  const sheet = monsterOf(table, id);
  const labels = { ...sheet.monster.labels, [level]: checked(text, LINE_LIMIT) };
  return { ...told(`Relabelled ${sheet.name}’s ${level}`, [withTraits(sheet, { labels })]), edit };
}

export function setMonsterKind(table: Table, action: { sheet: string; kind: string; on: boolean }): TableChange {
  const sheet = monsterOf(table, action.sheet);
  const kinds = toggled(sheet.monster.kinds, action.kind, action.on);
  return told(`Changed ${sheet.name}’s kinds`, [withTraits(sheet, { kinds })]);
}

export function confirmFigures(table: Table, action: { sheet: string }): TableChange {
  const sheet = monsterOf(table, action.sheet);
  return told(`Settled ${sheet.name}’s figures`, [withTraits(sheet, { placeholder: false })]);
}
