import * as v from "valibot";
import { demand, Refusal } from "../campaign/change.ts";
import { FORMAT } from "../storage/format.ts";
import type { Schema } from "../storage/schemas/fields.ts";
import type { Fields } from "../storage/upgrades.ts";

const APP = "porchlight";

export const MAX_FILE_BYTES = 256 * 1024 * 1024;

/** The JSON of a backup or a shared item. */
export const seal = (contents: object): string => JSON.stringify({ app: APP, format: FORMAT, ...contents });

const signedSchema = v.looseObject({ app: v.literal(APP) });
const versionedSchema = v.object({ format: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** The one door for text from outside: its JSON, and the format that that is in. `what` is "file" or "link". */
export function unseal(text: string, what: string): { json: Fields; format: number } {
  const foreign = `That ${what} is not from Porchlight.`;
  demand(text.trim(), `That ${what} is empty.`);
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch {
    const start = text
      .trimStart()
      .slice(0, 1000)
      .search(/\{\s*"app"\s*:\s*"porchlight"/);
    demand(start >= 0, foreign);
    demand(start === 0, `That ${what} has other text before Porchlight’s data. Remove it, or use the original.`);
    throw new Refusal(`That ${what} is cut short or damaged. Try another copy of it.`);
  }
  demand(v.is(signedSchema, json), foreign);
  const { format } = contentsOf(json, versionedSchema, what);
  demand(format <= FORMAT, `That ${what} is from a newer Porchlight. Update the app, then try again.`);
  return { json, format };
}

export function contentsOf<T>(json: unknown, schema: Schema<T>, what: string): T {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const place = (v.getDotPath(result.issues[0]) ?? "its contents").slice(0, 80);
  throw new Refusal(`That ${what} is damaged: there is a wrong or missing value at ${place}.`);
}
