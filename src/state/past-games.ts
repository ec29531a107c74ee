import type { SoloEntry } from "../campaign/solo.ts";
import { SOLO } from "../storage/keys.ts";
import type { Numbered } from "../storage/log.ts";
import { readPage } from "../storage/log.ts";
import { soloEntrySchema } from "../storage/schemas/solo.ts";
import type { Query } from "./query.ts";
/** Newest first, and each game once, as far as it got. */
export const pastGamesQuery: Query<Numbered<SoloEntry>[]> = async (tx) => {
  const { entries } = await readPage(SOLO, soloEntrySchema, { size: Infinity, wanted: ({ undone }) => !undone })(tx);
  const seen = new Set<string>();
  return entries.filter(({ game }) => !seen.has(game.id) && seen.add(game.id));
};
