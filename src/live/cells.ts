import { getHlcFunctions } from "tinybase/common";
import * as v from "valibot";
import { isSame } from "../campaign/same.ts";
import type { Schema } from "../storage/schemas/fields.ts";
import { listOf } from "../storage/schemas/fields.ts";

/** One field as the shared store holds it. Of two, the one with the later `hlc` (hybrid logical clock) wins. */
export interface Cell {
  /** JSON of its `Contents`. */
  text: string;
  hlc: string;
}

interface Contents {
  value?: unknown;
  /** Its own clock, then that of each other writer's latest value that it was written over. */
  seen: string[];
}

export type Cells = Record<string, Cell>;

/** By `TABLE/ROW`, such as `parts/sheet/ID` or `log/PHONE.12`. */
export type Rows = Map<string, Cells>;

const WRITERS_REMEMBERED = 16;

export const hlcSchema = v.pipe(v.string(), v.regex(/^[\w-]{16}$/));

const [, , encodeHlc, decodeHlc] = getHlcFunctions();

export const timeOf = (hlc: string): number => decodeHlc(hlc)[0];

const writerOf = (hlc: string): string => decodeHlc(hlc)[2];

export const isWrittenBy = (phone: string, { hlc }: Cell): boolean =>
  writerOf(hlc) === writerOf(encodeHlc(0, 0, phone));

/** The clock for a write made at `time`, or else just after the cells that it replaces. */
export const hlcAfter = (replaced: (Cell | undefined)[], time: number, writer: string): string =>
  encodeHlc(Math.max(time, ...replaced.map((cell) => (cell ? timeOf(cell.hlc) + 1 : 0))), 0, writer);

const contentsOf = ({ text }: Cell): Contents => JSON.parse(text);

export const valueIn = (cell: Cell | undefined): unknown => cell && contentsOf(cell).value;

export function newCell(value: unknown, hlc: string, replaced?: Cell): Cell {
  const others = replaced ? contentsOf(replaced).seen.filter((one) => writerOf(one) !== writerOf(hlc)) : [];
  return { text: JSON.stringify({ value, seen: [hlc, ...others].slice(0, WRITERS_REMEMBERED) }), hlc };
}

/** The same writer's value, as if it had been written at another time. */
export const redated = (cell: Cell, time: number): Cell =>
  newCell(valueIn(cell), encodeHlc(time, 0).replace(/.{5}$/, writerOf(cell.hlc)), cell);

/** Whether whoever wrote `later` had not yet had `earlier`. */
export const wereWrittenApart = (earlier: Cell, later: Cell): boolean =>
  !contentsOf(later).seen.some((hlc) => writerOf(hlc) === writerOf(earlier.hlc) && hlc >= earlier.hlc);

/** Whether a cell from another phone holds nothing but a value that fits `schema`, or no value. */
export function isValidCell(cell: Cell, schema: Schema<unknown>): boolean {
  try {
    const contents = contentsOf(cell);
    const valid = v.parse(
      v.object({ value: v.optional(schema), seen: listOf(hlcSchema, WRITERS_REMEMBERED) }),
      contents,
    );
    return valid.seen[0] === cell.hlc && isSame(valid, contents);
  } catch {
    return false;
  }
}

/** Adds `more` to `rows`, where it is the later. */
export function mergeRows(rows: Rows, more: Rows): void {
  for (const [key, cells] of more) {
    const held = rows.get(key) ?? {};
    const later = Object.entries(cells).filter(([id, { hlc }]) => hlc > (held[id]?.hlc ?? ""));
    rows.set(key, { ...held, ...Object.fromEntries(later) });
  }
}
