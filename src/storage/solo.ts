import { signal } from "@preact/signals";
import * as v from "valibot";
import {
  applyToSolo,
  MAX_ANSWERS,
  markUndone,
  type Solo,
  type SoloAction,
  type SoloEntry,
  type SoloGame,
} from "../campaign/solo.ts";
import { isLegal } from "../murky/game.ts";
import { LOGGED, type Numbered, readPage } from "./journal.ts";
import { SOLO } from "./keys.ts";
import { type Book, type Ledger, type Logged, patched, readLedger, record, undo } from "./ledger.ts";
import { id, yesNo } from "./schema-kit.ts";
import { onChange, perform, query } from "./session.ts";
import type { Job, Schema } from "./transaction.ts";

export const gameSchema: Schema<SoloGame> = v.pipe(
  v.object({ id, gentler: yesNo, answers: v.string(), typed: yesNo, usedUndo: yesNo }),
  v.check((game) => game.answers.length <= MAX_ANSWERS && isLegal(game)),
);

export const soloEntrySchema: Schema<Logged<SoloEntry>> = v.object({ ...LOGGED, game: gameSchema });

const SOLO_BOOK: Book<Solo, SoloAction, SoloEntry> = {
  partSchema: () => gameSchema,
  partsRead: () => ["game"],
  apply: applyToSolo,
  afterUndo: markUndone,
};

export const readSolo: Job<Ledger<Solo>> = (tx) => readLedger(tx, SOLO_BOOK, SOLO, ["game"]);

/** Absent until `followSolo` has read it. */
export const solo = signal<Ledger<Solo>>();

async function load(): Promise<void> {
  solo.value = await query(readSolo);
}

export function followSolo(): void {
  void load();
  onChange((writes) => {
    const shown = solo.peek();
    if (writes && shown) solo.value = patched(shown, writes);
    else void load();
  });
}

export const playSolo = (action: SoloAction): Promise<boolean> => perform(record(SOLO_BOOK, SOLO, action));

export const undoSolo = (seen: Ledger<Solo>): Promise<boolean> => perform(undo(SOLO_BOOK, seen));

/** Newest first, and each game once, as far as it got. */
export const readPastGames: Job<Numbered<SoloEntry>[]> = async (tx) => {
  const { entries } = await readPage(SOLO, soloEntrySchema, { size: Infinity, wanted: ({ undone }) => !undone })(tx);
  const seen = new Set<string>();
  return entries.filter(({ game }) => !seen.has(game.id) && seen.add(game.id));
};
