import * as v from "valibot";
import { LINE_LIMIT, MAX_SHEETS, PASSAGE_LIMIT, UNITS_PER_CHARACTER } from "../../campaign/limits.ts";
export type Schema<T> = v.GenericSchema<unknown, T>;

export const wholeNumber = (least: number, most: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

// Browsers differ slightly in what they count as one character, so saved text gets the widest reading of its limit.
const text = (characters: number): Schema<string> => v.pipe(v.string(), v.maxLength(characters * UNITS_PER_CHARACTER));

export const listOf = <T>(item: Schema<T>, most: number, least = 0): Schema<T[]> =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most));

export const LONGEST_ID = 40;

export const line = text(LINE_LIMIT);
export const passage = text(PASSAGE_LIMIT);
export const name: Schema<string> = v.pipe(line, v.regex(/\S/));
export const id: v.GenericSchema<string> = v.pipe(v.string(), v.maxLength(LONGEST_ID), v.regex(/^[\w-]+$/));
export const sheetIds = listOf(id, MAX_SHEETS + 1);
export const count = wholeNumber(0, 999_999_999);
/** Milliseconds since 1970: whatever a clock can show, however wrong. */
export const time = wholeNumber(-8.64e15, 8.64e15);
export const face = wholeNumber(1, 6);
export const flag = v.optional(v.boolean());

export const allDifferent = (ids: readonly string[]): boolean => new Set(ids).size === ids.length;
