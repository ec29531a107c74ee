import { bothTexts } from "./words.ts";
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
export interface Field<Item> extends Omit<Difference, "mine" | "theirs"> {
  read(item: Item): string;
  take(item: Item, from: Item, side: Side): Item;
}

export const joined = (mine = "", theirs = "", side: Side): string =>
  side === "both" ? bothTexts(mine, theirs) : theirs;

export const differing = <Item>(fields: Field<Item>[], mine: Item, theirs: Item): Difference[] =>
  fields
    .map(({ read, take: _, ...field }) => ({ ...field, mine: read(mine), theirs: read(theirs) }))
    .filter((difference) => difference.mine.trim() !== difference.theirs.trim());

export const merged = <Item>(fields: Field<Item>[], mine: Item, theirs: Item, sides: Sides): Item =>
  fields.reduce((item, { field, take }) => {
    const side = sides[field] ?? "mine";
    return side === "mine" ? item : take(item, theirs, side);
  }, mine);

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
