import { colorNameOf } from "../small-towns/colors.ts";
import type { FocusDice } from "../small-towns/focus.ts";
import { FOCUSES } from "../small-towns/focus.ts";
import { emblemOf } from "../small-towns/looks.ts";
import type { CardField, Sheet } from "../small-towns/sheet.ts";
import { levelName, trackOf } from "../small-towns/sheet.ts";
import type { Town, TownEntry } from "../small-towns/town.ts";
import { hasSecrets, isSecret, withEntry } from "../small-towns/town.ts";
import { PASSAGE_LIMIT } from "./limits.ts";
import { limitOf } from "./text-checks.ts";
import { bothTexts, FIELD_NAMES } from "./words.ts";
/** Whose version of a field to keep. */
export type Side = "mine" | "theirs" | "both";

/** By field. A field that is not named stays mine. */
export type Sides = Partial<Record<string, Side>>;

/** One field in which a shared copy differs from mine. */
export interface Difference {
  field: string;
  label: string;
  mine: string;
  theirs: string;
  /** Passages can be joined. */
  kind: "figure" | "line" | "passage";
  secret?: boolean;
}

/** One thing that can differ: how it reads, and how to take it from the other copy. */
interface Field<Item> extends Omit<Difference, "mine" | "theirs"> {
  read(item: Item): string;
  take(item: Item, from: Item, side: Side): Item;
}

const diceOf = (dice: FocusDice): string => FOCUSES.map((focus) => `${focus} ${dice[focus]}`).join(", ");

const joined = (mine = "", theirs = "", side: Side): string => (side === "both" ? bothTexts(mine, theirs) : theirs);

function describeKind(sheet: Sheet): string {
  if (!sheet.monster) return sheet.kind;
  return [
    trackOf(sheet)
      .map((level) => levelName(sheet, level))
      .join(", "),
    ...sheet.monster.kinds,
  ].join("; ");
}

const figure = (
  field: "level" | "fear" | "ratings" | "spent" | "color" | "emblem",
  label: string,
  read: (sheet: Sheet) => string,
): Field<Sheet> => ({
  field,
  label,
  kind: "figure",
  read,
  take: (sheet, from) => ({ ...sheet, [field]: from[field] }),
});

const sheetFields = (mine: Sheet): Field<Sheet>[] => [
  {
    field: "name",
    label: "Name",
    kind: "line",
    read: ({ name, renamedFrom }) => renamedFrom ?? name,
    take: (sheet, { name }) => ({ ...sheet, name, renamedFrom: undefined }),
  },
  {
    field: "kind",
    label: mine.monster ? "Track and kinds" : "Child or adult",
    kind: "figure",
    read: describeKind,
    take: (sheet, { kind, monster }) => ({ ...sheet, kind, monster }),
  },
  figure("color", "Color", colorNameOf),
  figure("emblem", "Emblem", emblemOf),
  figure("level", "Health", ({ level }) => level),
  figure("fear", "Fear", ({ fear }) => `${fear}`),
  figure("ratings", "Focus dice", ({ ratings }) => diceOf(ratings)),
  figure("spent", "Focus dice spent", ({ spent }) => diceOf(spent)),
  ...(Object.keys(FIELD_NAMES) as CardField[]).map(
    (field): Field<Sheet> => ({
      field,
      label: FIELD_NAMES[field],
      kind: limitOf(field) === PASSAGE_LIMIT ? "passage" : "line",
      read: ({ card }) => card[field] ?? "",
      take: (sheet, from, side) => ({
        ...sheet,
        card: { ...sheet.card, [field]: joined(sheet.card[field], from.card[field], side) },
      }),
    }),
  ),
];

const notesField = (field: "notes" | "secretNotes", label: string): Field<Town> => ({
  field,
  label,
  kind: "passage",
  secret: field === "secretNotes",
  read: (town) => town[field],
  take: (town, from, side) => ({ ...town, [field]: joined(town[field], from[field], side) }),
});

function entryField({ id, table }: TownEntry): Field<Town> {
  const find = ({ entries }: Town): TownEntry | undefined => entries.find((entry) => entry.id === id);
  return {
    field: `entry/${id}`,
    label: table,
    kind: "line",
    secret: isSecret(table),
    read: (town) => find(town)?.name ?? "",
    take: (town, from) => ({ ...town, entries: withEntry(town.entries, id, find(from)) }),
  };
}

function townFields(mine: Town, theirs: Town): Field<Town>[] {
  const entries = new Map([...mine.entries, ...theirs.entries].map((entry) => [entry.id, entry]));
  const fields: Field<Town>[] = [
    {
      field: "name",
      label: "Name",
      kind: "line",
      read: ({ name }) => name,
      take: (town, { name, suggestedName }) => ({ ...town, name, suggestedName }),
    },
    notesField("notes", "Notes"),
    notesField("secretNotes", "Secret notes"),
    ...Array.from(entries.values(), entryField),
  ];
  // A players' copy says nothing about the secrets.
  return hasSecrets(theirs) ? fields : fields.filter(({ secret }) => !secret);
}

const differing = <Item>(fields: Field<Item>[], mine: Item, theirs: Item): Difference[] =>
  fields
    .map(({ read, take: _, ...field }) => ({ ...field, mine: read(mine), theirs: read(theirs) }))
    .filter((difference) => difference.mine.trim() !== difference.theirs.trim());

const merged = <Item>(fields: Field<Item>[], mine: Item, theirs: Item, sides: Sides): Item =>
  fields.reduce((item, { field, take }) => {
    const side = sides[field] ?? "mine";
    return side === "mine" ? item : take(item, theirs, side);
  }, mine);

export const sheetDifferences = (mine: Sheet, theirs: Sheet): Difference[] =>
  differing(sheetFields(mine), mine, theirs);

export const townDifferences = (mine: Town, theirs: Town): Difference[] =>
  differing(townFields(mine, theirs), mine, theirs);

export const mergedSheet = (mine: Sheet, theirs: Sheet, sides: Sides): Sheet =>
  merged(sheetFields(mine), mine, theirs, sides);

export const mergedTown = (mine: Town, theirs: Town, sides: Sides): Town =>
  merged(townFields(mine, theirs), mine, theirs, sides);

/** Nothing if neither copy says when it last changed. One that does not say predates any that does. */
export function newerSide(mine: { changedAt?: number }, theirs: { changedAt?: number }): "mine" | "theirs" | undefined {
  if (mine.changedAt === theirs.changedAt) return;
  return (theirs.changedAt ?? -Infinity) > (mine.changedAt ?? -Infinity) ? "theirs" : "mine";
}

/** The newer copy's figures, and all of both copies' words that there is room for. */
export function suggestedSide({ kind, mine, theirs }: Difference, newer: "mine" | "theirs" = "theirs"): Side {
  if (kind === "figure") return newer;
  if (!mine.trim()) return "theirs";
  if (!theirs.trim()) return "mine";
  if (kind === "line") return newer;
  const both = bothTexts(mine, theirs);
  return both === theirs ? "theirs" : both === mine ? "mine" : "both";
}
