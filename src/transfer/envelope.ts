import * as v from "valibot";
import { demand, Refusal } from "../campaign/change.ts";
import { MAX_SHEETS, MAX_TOWN_ENTRIES } from "../campaign/limits.ts";
import { FORMAT } from "../storage/format.ts";
import type { Schema } from "../storage/schemas/fields.ts";
import type { Fields } from "../storage/upgrades.ts";

const APP = "porchlight";

export const MAX_FILE_BYTES = 256 * 1024 * 1024;

/** Several times as deep as any record. Browsers cannot store data that is nested without bound. */
const MAX_DEPTH = 64;

/** What the players call each list that has a limit, and that limit. */
const LIMITED_LISTS = new Map([
  ["sheets", `characters and monsters in one campaign, and the limit is ${MAX_SHEETS}`],
  ["entries", `entries in one town, and the limit is ${MAX_TOWN_ENTRIES}`],
]);

/** The JSON of a backup or a shared item. */
export const seal = (contents: object): string => JSON.stringify({ app: APP, format: FORMAT, ...contents });

const signedSchema = v.object({ app: v.picklist([APP]) });
const versionedSchema = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) });

const foreign = (what: string): string => `That ${what} is not from Porchlight.`;

/** Refuses by its first lines a text that cannot be Porchlight's, so that a large one need not be read. */
export function demandJsonStart(start: string, what: string): void {
  if (/^\s*(\{|$)/.test(start)) return;
  demand(/\{\s*"app"\s*:\s*"porchlight"/.test(start), foreign(what));
  throw new Refusal(`That ${what} has other text before Porchlight’s data. Remove it, or use the original.`);
}

function parse(text: string, what: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    throw new Refusal(`That ${what} is cut short or damaged. Try another copy of it.`);
  }
}

const isDeeperThan = (depth: number, value: unknown): boolean =>
  !!value &&
  typeof value === "object" &&
  (!depth || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

/** The one door for text from outside: its JSON, and the format that that is in. `what` is "file" or "link". */
export function unseal(text: string, what: string): { json: Fields; format: number } {
  demand(text.trim(), `That ${what} is empty.`);
  demandJsonStart(text.slice(0, 1000), what);
  demand(/"app"\s*:\s*"porchlight"/.test(text), foreign(what));
  const json = parse(text, what);
  demand(v.is(signedSchema, json), foreign(what));
  const { format } = contentsOf(json, versionedSchema, what);
  demand(format <= FORMAT, `That ${what} is from a newer Porchlight. Update the app, then try again.`);
  demand(
    !isDeeperThan(MAX_DEPTH, json),
    `That ${what} is nested more than ${MAX_DEPTH} levels deep, which Porchlight’s data never is.`,
  );
  return { json, format };
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const place = (v.getDotPath(issue) ?? "its contents").slice(0, 80);
  if (issue.type !== "max_length") return `is damaged: there is a wrong or missing value at ${place}`;
  const list = LIMITED_LISTS.get(String(issue.path?.at(-1)?.key));
  if (list) return `holds ${issue.received} ${list}`;
  return `is over a limit: ${typeof issue.input === "string" ? "the text" : "the list"} at ${place} is too long`;
}

export function contentsOf<T>(json: unknown, schema: Schema<T>, what: string): T {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw new Refusal(`That ${what} ${describeIssue(result.issues[0])}.`);
}
