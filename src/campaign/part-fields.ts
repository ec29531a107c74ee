import type { Fight } from "../small-towns/initiative.ts";
import type { CampaignState, SheetPart } from "./campaign-state.ts";
import { FIELD_NAMES } from "./sheet-words.ts";

/** A part as its separate fields, by path: `level`, `card.notes`. Two phones can each change a different one. */
export type Fields = Map<string, unknown>;

/** The fields of each kind of part that are themselves made of fields. Any other changes as a whole. */
const NESTED: Record<string, string[] | undefined> = {
  sheet: ["card", "ratings", "spent"],
  call: ["answers"],
  table: ["seats"],
};

/** A fight's round and turn mean nothing apart, so they are one field, which holds both. */
export const MOMENT = "moment";

export const kindOfPart = (part: string): string => part.split("/")[0] as string;

export const nestedIn = (part: string): string[] => NESTED[kindOfPart(part)] ?? [];

export function fieldsOfPart(part: string, value: object): Fields {
  if (part === "fight") {
    const { order, ...moment } = value as Fight;
    return new Map(Object.entries({ order, [MOMENT]: moment }));
  }
  const pairs = Object.entries(value).flatMap(([key, inner]): [string, unknown][] =>
    nestedIn(part).includes(key) ? Object.entries(inner).map(([name, one]) => [`${key}.${name}`, one]) : [[key, inner]],
  );
  return new Map(pairs.filter(([, one]) => one !== undefined));
}

export function partFromFields(part: string, fields: Fields): object {
  if (part === "fight") return { order: fields.get("order"), ...(fields.get(MOMENT) as object) };
  const pairs = [...fields].filter(([, value]) => value !== undefined);
  const within = (key: string): [string, unknown][] =>
    pairs.flatMap(([path, value]): [string, unknown][] =>
      path.startsWith(`${key}.`) ? [[path.slice(key.length + 1), value]] : [],
    );
  return Object.fromEntries([
    ...pairs.filter(([path]) => !path.includes(".")),
    ...nestedIn(part).map((key) => [key, Object.fromEntries(within(key))]),
  ]);
}

const SHEET_FIELD_WORDS: Record<string, string | undefined> = {
  ...Object.fromEntries(Object.entries(FIELD_NAMES).map(([field, name]) => [`card.${field}`, name.toLowerCase()])),
  name: "name",
  level: "health",
  fear: "Fear",
  ratings: "Focus",
  spent: "Focus",
};

const PART_WORDS: Record<string, string | undefined> = {
  fight: "the fight",
  call: "the called roll",
  town: "the town",
};

/** Such as "Maya’s health" or "the fight". */
export function describeField(state: CampaignState, part: string, path = ""): string {
  if (kindOfPart(part) !== "sheet") return PART_WORDS[part] ?? "the campaign";
  const sheet = state[part as SheetPart];
  const field = SHEET_FIELD_WORDS[path] ?? SHEET_FIELD_WORDS[path.split(".")[0] as string] ?? "card";
  return sheet && !sheet.offstage ? `${sheet.name}’s ${field}` : "a card";
}
