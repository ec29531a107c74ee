import * as v from "valibot";
import { count } from "../storage/schemas/fields.ts";
import { entrySchema } from "../storage/schemas/log.ts";

/** Each phone shares this many of its latest entries. It writes them in turn to as many rows, of one cell each. */
export const SHARED_ENTRIES = 200;

export const ENTRY_CELL = "entry";

/** `count` says which of its phone's shared entries it is, from 0. With no `entry`, it has been taken back. */
export const sharedEntrySchema = v.object({ count, entry: v.optional(entrySchema) });

export type SharedEntry = v.InferOutput<typeof sharedEntrySchema>;

export const rowOfEntry = (phone: string, count: number): string => `log/${phone}.${count % SHARED_ENTRIES}`;

export const phoneOfRow = (row: string): string | undefined => /^log\/([\w-]{1,40})\.\d{1,3}$/.exec(row)?.[1];
