import * as v from "valibot";
import { demand, Refusal } from "../campaign/change.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import type { Town } from "../small-towns/town.ts";
import { migrate } from "../storage/migrate.ts";
import { sheetSchema, townSchema } from "../storage/schemas/campaign.ts";
import type { Fields } from "../storage/upgrades.ts";
import { contentsOf, seal, unseal } from "./envelope.ts";

/** One thing handed to another phone. */
export type SharedItem = { sheet: Sheet } | { town: Town };

const MAX_LINK_BYTES = 256 * 1024;
const TOO_BIG = "That link holds more than 256 kB, which is more than Porchlight accepts. Ask for it as a file.";

const sharedSheet = v.object({
  sheet: v.pipe(
    sheetSchema,
    v.check(({ kind }) => kind !== "guest"),
  ),
});
const sharedTown = v.object({ town: townSchema });

export const isSharedItem = (json: object): boolean => "sheet" in json || "town" in json;

export const sharedItemFrom = (json: Fields, format: number, what: string): SharedItem =>
  contentsOf<SharedItem>(migrate("sharedItem", json, format), "town" in json ? sharedTown : sharedSheet, what);

/**
 * The part of a link after `#/`, or nothing if the item is too big for one. The length lets the data be picked out
 * of a chat message, and the last letter stops a chat app from taking a final `-` or `_` for punctuation.
 */
export async function linkPath(item: SharedItem): Promise<string | undefined> {
  const json = new Blob([seal(item)]);
  if (json.size > MAX_LINK_BYTES) return;
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `receive/${data.length}-${data}z`;
}

async function expand(data: string): Promise<string> {
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_LINK_BYTES) {
      await reader.cancel();
      throw new Refusal(TOO_BIG);
    }
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}

/** Finds the link in pasted text, whatever words, quote marks or line breaks came with it. */
export async function sharedItemIn(text: string): Promise<SharedItem> {
  const [, length, rest = ""] = /receive\/(\d+)-(.*)/.exec(text.replace(/[^\w/-]+/g, "")) ?? [];
  demand(length, "There is no Porchlight link in that text.");
  demand(Number(length) <= 2 * MAX_LINK_BYTES, TOO_BIG);
  demand(rest.length >= Number(length), "That link is cut short. Copy all of it, or ask for it again.");
  const expanded = await expand(rest.slice(0, Number(length))).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal("That link is damaged or cut short. Ask for it again.");
  });
  const { json, format } = unseal(expanded, "link");
  return sharedItemFrom(json, format, "link");
}
