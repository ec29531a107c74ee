import type { CardField, Sheet } from "../small-towns/sheet.ts";
import type { Words } from "./campaign-state.ts";
export const FIELD_NAMES: Record<CardField, string> = {
  gender: "Gender",
  age: "Age",
  specialty1: "First specialty",
  specialty2: "Second specialty",
  job: "Job",
  budget: "Budget",
  weaponName: "Usual weapon",
  traits: "Traits",
  gear: "Gear",
  powers: "Powers",
  weakness: "Weakness",
  fearEffect: "What its Fear does",
  notes: "Notes",
};

export const isSecretField = ({ monster }: Sheet, field: CardField): boolean =>
  !!monster && (field === "weakness" || field === "notes");

/** All that players may be sent of a monster. */
export function knownPartOfSheet(sheet: Sheet): Sheet {
  if (!sheet.monster) return sheet;
  const { track, labels, powers, source } = sheet.monster;
  const card = Object.entries(sheet.card).filter(([field]) => !isSecretField(sheet, field as CardField));
  return { ...sheet, card: Object.fromEntries(card), monster: { track, labels, powers, source, kinds: [] } };
}

/** How the log names one of a sheet's fields, and whether its words are the GM's alone. */
export const placeOfWords = ({ name, monster, offstage }: Sheet, field: string): Omit<Words, "text"> => ({
  label: `${offstage ? "Offstage" : name}: ${field}`,
  secret: !!monster || offstage,
});

export function sheetWords(sheet: Sheet): Words[] {
  const { name, card, monster, renamedFrom } = sheet;
  return [
    ["Name", renamedFrom ?? name],
    ...Object.entries(card).map(([field, text]) => [FIELD_NAMES[field as CardField], text]),
    ...Object.entries(monster?.labels ?? {}),
    ...(monster?.powers ?? []).map((power) => ["Power", `${power.name}\n${power.text}`]),
    ...(monster?.omens ?? []).map(({ text }) => ["Omen", text]),
  ].map(([field = "", text = ""]) => ({ ...placeOfWords(sheet, field), text }));
}
