import * as v from "valibot";
import type { Fields } from "../campaign/part-fields.ts";
import { kindOfPart, MOMENT, nestedIn, partFromFields } from "../campaign/part-fields.ts";
import { partSchema } from "../storage/schemas/campaign.ts";
import type { Schema } from "../storage/schemas/fields.ts";
import { count, id } from "../storage/schemas/fields.ts";
import type { Cells } from "./cells.ts";
import { valueIn } from "./cells.ts";
import { tableSchema } from "./membership.ts";

// A shared part is one row, with a cell for each field and this one for whether the part exists.
export const PRESENT = "present";

/** With the sheets, these are all that another phone can touch. `table` is kept in the membership. */
export const SINGLE_SHARED_PARTS = ["campaign", "town", "fight", "call", "table"];

export const rowOfPart = (part: string): string => `parts/${part}`;

export const isSharedPart = (part: string): boolean =>
  SINGLE_SHARED_PARTS.includes(part) || (kindOfPart(part) === "sheet" && v.is(id, part.slice("sheet/".length)));

export function partOfRow(row: string): string | undefined {
  const part = row.slice(rowOfPart("").length);
  return rowOfPart(part) === row && isSharedPart(part) ? part : undefined;
}

export const schemaOfPart = (part: string): Schema<unknown> => (part === "table" ? tableSchema : partSchema(part));

/** Valibot's objects have `entries`, and its records a `value`. */
function schemaInside(schema: Schema<unknown> | undefined, key: string): Schema<unknown> | undefined {
  const { entries = {}, value } = (schema ?? {}) as { entries?: v.ObjectEntries; value?: Schema<unknown> };
  return Object.hasOwn(entries, key) ? entries[key] : v.is(id, key) ? value : undefined;
}

/** Taken from the part's own schema, so that what arrives passes what an import does. Nothing if it has no such cell. */
export function schemaOfCell(part: string, path: string): Schema<unknown> | undefined {
  if (path === PRESENT) return v.literal(true);
  if (part === "fight" && path !== "order") return path === MOMENT ? v.object({ round: count, turn: id }) : undefined;
  const keys = path.split(".");
  const depth = nestedIn(part).includes(keys[0] as string) ? 2 : 1;
  return keys.length === depth ? keys.reduce(schemaInside, schemaOfPart(part)) : undefined;
}

const fieldsOfCells = (cells: Cells): Fields =>
  new Map(Object.entries(cells).flatMap(([path, cell]) => (path === PRESENT ? [] : [[path, valueIn(cell)]])));

export const isPresent = (cells: Cells): boolean => !!valueIn(cells[PRESENT]);

/** Each field is valid, but fields from two phones may not be valid together. */
export const partFromCells = (part: string, cells: Cells): object | undefined =>
  isPresent(cells) ? partFromFields(part, fieldsOfCells(cells)) : undefined;
