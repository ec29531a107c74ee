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

export function sheetWords({ name, card, monster, renamedFrom, offstage }: Sheet): Words[] {
  const fields = Object.entries(card).map(([field, text]) => [FIELD_NAMES[field as CardField], text]);
  return [["Name", renamedFrom ?? name], ...fields, ...Object.entries(monster?.labels ?? {})].map(
    ([label, text = ""]) => ({
      label: `${name}: ${label}`,
      text,
      secret: !!monster || offstage,
    }),
  );
}
