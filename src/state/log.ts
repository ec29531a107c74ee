import type { CampaignState, LogEntry } from "../campaign/campaign-state.ts";
import { isSecret, isStory } from "../campaign/story.ts";
import { logKey } from "../storage/keys.ts";
import type { Numbered, Page } from "../storage/log.ts";
import { readPage } from "../storage/log.ts";
import type { Logged } from "../storage/schemas/log.ts";
import { entrySchema } from "../storage/schemas/log.ts";
import type { App } from "./app.ts";
import type { Query } from "./query.ts";
export type NumberedEntry = Numbered<LogEntry>;

const ENTRIES_AT_ONCE = 1000;

export interface LogView {
  /** A sheet's id, or empty for everyone. */
  who: string;
  storyOnly: boolean;
}

const isShown = (state: CampaignState, { who, storyOnly }: LogView, entry: Logged<LogEntry>): boolean =>
  (!who || entry.sheets.includes(who)) && !isSecret(state, entry) && (!storyOnly || isStory(state, entry));

export const logPageQuery = ({ campaign }: App, view: LogView, size: number, from?: number): Query<Page<LogEntry>> =>
  readPage(campaign.id.peek(), entrySchema, {
    size,
    from,
    wanted: (entry) => isShown(campaign.state.peek(), view, entry),
  });

/** Oldest first. A clock can be set back, so no part of the log can be ruled out by its times. */
export async function readEntries(
  { store, campaign }: App,
  view: LogView,
  wanted: (entry: Logged<LogEntry>) => boolean,
): Promise<NumberedEntry[]> {
  const request = {
    size: Infinity,
    wanted: (entry: Logged<LogEntry>) => wanted(entry) && isShown(campaign.state.peek(), view, entry),
  };
  return (await store.query(readPage(campaign.id.peek(), entrySchema, request))).entries.reverse();
}

/** The names, by id, of the sheets that the log saw deleted. It reads a stretch at a time, so that no tap waits long. */
export async function readDeletedNames({ store, campaign }: App): Promise<Map<string, string>> {
  const { scope, bookkeeping } = campaign.snapshot.peek();
  const names = new Map<string, string>();
  for (let first = 1; first <= bookkeeping.logged; first += ENTRIES_AT_ONCE) {
    const range = [logKey(scope, first), logKey(scope, first + ENTRIES_AT_ONCE - 1)] as const;
    for (const [, stored] of await store.query((tx) => tx.source.range(range))) {
      const { deleted, sheets } = (stored ?? {}) as Partial<LogEntry>;
      if (typeof deleted === "string" && sheets?.[0]) names.set(sheets[0], deleted);
    }
  }
  return names;
}
