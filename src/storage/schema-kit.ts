import * as v from "valibot";
import { LINE_LIMIT, PASSAGE_LIMIT, UNITS_PER_CHARACTER } from "../campaign/limits.ts";
import type { Schema } from "./transaction.ts";

export const whole = (least: number, most: number): Schema<number> =>
  v.custom<number>((value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most);

// Browsers differ slightly in what they count as one character, so saved text gets the widest reading of its limit.
const text = (characters: number): Schema<string> =>
  v.custom<string>((value) => typeof value === "string" && value.length <= characters * UNITS_PER_CHARACTER);

export const listOf = <T>(item: Schema<T>, most: number, least = 0): Schema<T[]> =>
  v.pipe(
    v.array(item),
    v.check(({ length }) => length >= least && length <= most),
  );

export const line = text(LINE_LIMIT);
export const passage = text(PASSAGE_LIMIT);
export const name: Schema<string> = v.pipe(
  line,
  v.check((value) => value.trim() !== ""),
);
export const LONGEST_ID = 40;
export const id: Schema<string> = v.custom<string>(
  (value) => typeof value === "string" && value.length <= LONGEST_ID && /^[\w-]+$/.test(value),
);
export const count = whole(0, 999_999_999);
/** Milliseconds since 1970, up to the year 9999. */
export const time = whole(0, 253_402_300_799_999);
export const face = whole(1, 6);
export const yesNo = v.boolean();
export const flag = v.optional(yesNo);
