import { fieldsOfPart, kindOfPart } from "../campaign/part-fields.ts";
import { partForPlayers } from "../campaign/players-view.ts";
import { isSame } from "../campaign/same.ts";
import { hlcAfter, newCell, valueIn } from "./cells.ts";
import { isPresent, PRESENT, rowOfPart } from "./part-rows.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** A correction is nobody's change: it is dated just after what it corrects, and cannot be said to have lost. */
export const correctorOf = (phone: string): string => `${phone} correcting`;

const holdsWords = (part: string, path: string): boolean =>
  kindOfPart(part) === "sheet" && /^(name$|card\.)/.test(path);

/**
 * Writes into a part's row each field in which what the players may see differs from it, and returns their paths.
 * `madeAt` is when this phone made the change, by the relay's clock. Without it, this is a correction.
 */
export function sharePart(copy: WorkingCopy, part: string, madeAt?: number): string[] {
  const { member, state } = copy;
  const { cells, typed, number } = copy.row(rowOfPart(part));
  const view = part === "table" ? member.table : partForPlayers(state, part);
  if (!view && !isPresent(cells)) return [];
  const fields = view ? fieldsOfPart(part, view).set(PRESENT, true) : new Map<string, unknown>();
  // A part comes and goes whole, so that no phone is left with half of one.
  const isWhole = !view || !isPresent(cells);
  const paths = [...new Set([...fields.keys(), ...Object.keys(cells)])].filter(
    (path) => isWhole || !isSame(fields.get(path), valueIn(cells[path])),
  );
  if (!paths.length) return [];
  const replaced = paths.map((path) => cells[path]);
  const hlc = hlcAfter(replaced, madeAt ?? 0, madeAt === undefined ? correctorOf(member.phone) : member.phone);
  const row = { cells: { ...cells }, typed: { ...typed }, number };
  for (const path of paths) {
    const value = fields.get(path);
    row.cells[path] = newCell(value, hlc, cells[path]);
    if (madeAt !== undefined && holdsWords(part, path)) row.typed[path] = (value as string | undefined) ?? "";
  }
  copy.putRow(rowOfPart(part), row);
  return paths;
}
