import type { LogEntry } from "../campaign/campaign-state.ts";
import { isDiscovery, isSecret } from "../campaign/story.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import { isPlayed } from "../small-towns/sheet.ts";
import { readPage } from "../storage/log.ts";
import type { Logged } from "../storage/schemas/log.ts";
import { entrySchema } from "../storage/schemas/log.ts";
import type { App } from "./app.ts";
import type { NumberedEntry } from "./log.ts";
import type { Query } from "./query.ts";

const DAYS_AWAY = 2 * 24 * 60 * 60 * 1000;
const ENTRIES_AT_ONCE = 100;
/** Several evenings' worth. Going no further back keeps a recap quick however long the log is. */
const MOST_PAGES = 20;
const BREAKS_REMEMBERED = 20;

export const isHurtOrAfraid = ({ level, fear }: Sheet): boolean => level !== "Healthy" || fear > 0;

export const charactersOf = ({ seats }: App): Sheet[] => seats.party.value.filter(isPlayed);

/** When play stopped, if that was days ago and no recap has been offered since. A fresh import has had no break. */
export function unansweredBreak(app: App): number | undefined {
  const { changedAt, applied } = app.campaign.snapshot.value.bookkeeping;
  if (changedAt === undefined || !applied.length || app.clock.now() - changedAt < DAYS_AWAY) return;
  return charactersOf(app).length && !app.prefs.value.recapped?.includes(changedAt) ? changedAt : undefined;
}

export const answerBreak = ({ prefs, setPrefs }: App, since: number): Promise<boolean> =>
  setPrefs({ recapped: [...(prefs.peek().recapped ?? []), since].slice(-BREAKS_REMEMBERED) });

/** The notes and discoveries of the last evening that had any, oldest first. Today's stand in if no earlier one did. */
export const recapQuery =
  ({ campaign, clock }: App, eveningOf: (moment: Logged<object>) => { at: number }): Query<NumberedEntry[]> =>
  async (tx) => {
    const { scope, parts } = campaign.snapshot.peek();
    const today = eveningOf({ at: clock.now() }).at;
    const isTold = (entry: Logged<LogEntry>): boolean =>
      !entry.undone && (entry.note || isDiscovery(entry)) && !isSecret(parts, entry);
    const told: NumberedEntry[] = [];
    let evening = today;
    let from: number | undefined;
    for (let pages = 0; pages < MOST_PAGES && from !== 0; pages++) {
      const { entries, older } = await readPage(scope, entrySchema, { size: ENTRIES_AT_ONCE, from })(tx);
      for (const entry of entries.filter(isTold)) {
        told.unshift(entry);
        if (evening === today) evening = eveningOf(entry).at;
      }
      const isPastIt = evening !== today && entries.every((entry) => eveningOf(entry).at !== evening);
      from = isPastIt ? 0 : older;
    }
    return told.filter((entry) => eveningOf(entry).at === evening);
  };
