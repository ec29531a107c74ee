import type { CardField, Sheet } from "../small-towns/sheet.ts";
import type { Town } from "../small-towns/town.ts";
import { isSecret } from "../small-towns/town.ts";
import { describeEntry } from "../small-towns/town-tables.ts";
import type { CampaignState, EntryPart, SheetPart, Words } from "./campaign-state.ts";
import { PASSAGE_LIMIT } from "./limits.ts";
import { textProblem } from "./text-checks.ts";
export const FIELD_NAMES: Record<CardField, string> = {
  gender: "Gender",
  age: "Age",
  specialty1: "First specialty",
  specialty2: "Second specialty",
  job: "Job",
  budget: "Budget",
  traits: "Traits",
  gear: "Gear",
  powers: "Powers",
  weakness: "Weakness",
  notes: "Notes",
};

function sheetWords({ name, card, monster, renamedFrom }: Sheet): Words[] {
  const fields = Object.entries(card).map(([field, text]) => [FIELD_NAMES[field as CardField], text]);
  return [["Name", renamedFrom ?? name], ...fields, ...Object.entries(monster?.labels ?? {})].map(
    ([label, text = ""]) => ({
      label: `${name}: ${label}`,
      text,
    }),
  );
}

const townWords = (town: Town): Words[] => [
  { label: "The town’s name", text: town.suggestedName ? "" : town.name },
  { label: "The town’s notes", text: town.notes },
  { label: "Secret notes", text: town.secretNotes, secret: true },
  ...town.entries
    .filter(({ table, name }) => !describeEntry(table, name))
    .map(({ table, name }) => ({ label: table, text: name, secret: isSecret(table) })),
];

function wordsIn(state: CampaignState, part: string): Words[] {
  if (part === "town") return state.town ? townWords(state.town) : [];
  if (part === "campaign") return [{ label: "The campaign’s name", text: state.campaign?.name ?? "" }];
  if (part.startsWith("log/")) return [{ label: "Note", text: state[part as EntryPart]?.text ?? "" }];
  const sheet = part.startsWith("sheet/") && state[part as SheetPart];
  return sheet ? sheetWords(sheet) : [];
}

const linesOf = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);

const holdsAllOf = (text: string, other: string): boolean => linesOf(other).every((line) => text.includes(line));

/** What was typed into `before`, and is not in the `changed` parts that take its place. */
export function wordsLost(before: CampaignState, changed: CampaignState): Words[] | undefined {
  const lost = Object.keys(changed).flatMap((part) => {
    const kept = wordsIn(changed, part)
      .map(({ text }) => text)
      .join("\n");
    return wordsIn(before, part).filter(({ text }) => !holdsAllOf(kept, text));
  });
  return lost.length ? lost : undefined;
}

/** The first text, followed by the lines that only the second has. Just the first, if both would not fit. */
export function bothTexts(first: string, second: string): string {
  if (holdsAllOf(first, second)) return first;
  if (holdsAllOf(second, first)) return second;
  const both = `${first.trimEnd()}\n\n${linesOf(second)
    .filter((line) => !first.includes(line))
    .join("\n")}`;
  return textProblem(both, PASSAGE_LIMIT) ? first : both;
}
