import * as v from "valibot";
import { demand, Refusal } from "../campaign/change.ts";
import type { HouseRule } from "../campaign/settings.ts";
import { HOUSE_RULES } from "../campaign/settings.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import type { Town } from "../small-towns/town.ts";
import { migrate } from "../storage/migrate.ts";
import { sheetSchema } from "../storage/schemas/sheet.ts";
import { townSchema } from "../storage/schemas/town.ts";
import type { Fields } from "../storage/upgrades.ts";
import { contentsOf, seal, unseal } from "./envelope.ts";

/** One thing handed to another phone. A sheet's rolls depend on the house rules, so those come with it. */
export type SharedItem = { sheet: Sheet; houseRules?: Record<HouseRule, boolean> } | { town: Town };

/** Deflate can grow a thousandfold, and a browser expands all that it is given before anything can be counted. */
const BYTES_EXPANDED_AT_ONCE = 1024;
const MAX_LINK_BYTES = 256 * 1024;
const TOO_BIG = "That link holds more than 256 kB, which is more than Porchlight accepts. Ask for it as a file.";

const sharedSheet = v.object({
  houseRules: v.optional(v.object(v.entriesFromList(Object.keys(HOUSE_RULES) as HouseRule[], v.boolean()))),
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
  let given = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(stream) {
      if (given >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(given, given + BYTES_EXPANDED_AT_ONCE));
      given += BYTES_EXPANDED_AT_ONCE;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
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

/** Mail passes a link on percent-encoded, and a link checker in between encodes it again. */
const withoutEscapes = (text: string): string =>
  text.replace(/%(?:25)*([0-7][\da-f])/gi, (_escape, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Finds the link in pasted text, whatever words, quote marks or line breaks came with it. */
export async function sharedItemIn(text: string): Promise<SharedItem> {
  const [, length, rest = ""] = /receive\/(\d+)-(.*)/.exec(withoutEscapes(text).replace(/[^\w/-]+/g, "")) ?? [];
  demand(length, "There is no Porchlight link in that text.");
  demand(Number(length) <= 2 * MAX_LINK_BYTES, TOO_BIG);
  demand(rest.length >= Number(length), "That link is cut short. Copy all of it, or ask for it again.");
  const expanded = await expand(rest.slice(0, Number(length))).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal("That link is damaged or cut short. Ask for it again.");
  });
  const { json, format } = unseal(expanded, "link");
  return sharedItemFrom(json, format, "link");
}
