import type { Context } from "../campaign/change.ts";
import type { Solo, SoloAction, SoloEntry } from "../campaign/solo.ts";
import { applyToSolo, looksAtPast } from "../campaign/solo.ts";
import { applyAction } from "./apply-action.ts";
import { SOLO } from "./keys.ts";
import type { Numbered } from "./log.ts";
import { readPage } from "./log.ts";
import type { Model } from "./model.ts";
import { gameSchema, soloEntrySchema } from "./schemas/solo.ts";
import type { Snapshot } from "./snapshot.ts";
import { readSnapshot } from "./snapshot.ts";
import type { Stamp } from "./stamp.ts";
import type { Job } from "./transaction.ts";
export const SOLO_MODEL: Model<SoloEntry> = {
  partSchema: () => gameSchema,
  entrySchema: soloEntrySchema,
};

export const readSolo: Job<Snapshot<Solo>> = (tx) => readSnapshot(tx, SOLO_MODEL, SOLO, ["game"]);

/** From the newest `size` entries of the log: each game once, as far as it got, newest first. */
export const readPastGames =
  (size = Infinity): Job<Numbered<SoloEntry>[]> =>
  async (tx) => {
    const { entries } = await readPage(SOLO, soloEntrySchema, { size, wanted: ({ undone }) => !undone })(tx);
    const seen = new Set<string>();
    return entries.filter(({ game }) => !seen.has(game.id) && seen.add(game.id));
  };

export const applySoloAction =
  (action: SoloAction, stamp: Stamp): Job =>
  async (tx) => {
    const past = looksAtPast(action) ? (await readPastGames()(tx)).map(({ game }) => game) : [];
    const apply = (solo: Solo, context: Context) => applyToSolo(solo, action, context, past);
    return applyAction<Solo, SoloEntry>(SOLO_MODEL, SOLO, { reads: ["game"], apply }, stamp)(tx);
  };
