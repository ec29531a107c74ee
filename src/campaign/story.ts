import { levelName } from "../small-towns/sheet.ts";
import { outcomeOf } from "../small-towns/test.ts";
import { findEntry, isKnown } from "../small-towns/town.ts";
import type { CampaignState, LogEntry } from "./campaign-state.ts";
import { findSheet } from "./campaign-state.ts";

function isHidden(state: CampaignState, id: string): boolean {
  const entry = state.town && findEntry(state.town, id);
  return entry ? !isKnown(entry) : !!(state.town?.retracted?.includes(id) || findSheet(state, id)?.offstage);
}

/** Whether it names something that is secret now, though it may not have been when it was written. */
export const isSecret = (state: CampaignState, entry: LogEntry & { undone?: boolean }): boolean =>
  (!!entry.undone && isDiscovery(entry)) || entry.sheets.some((id) => isHidden(state, id));

/** Something that the players found out, or someone whom they met. */
export const isDiscovery = ({ note, text }: LogEntry): boolean => !note && /^Revealed: | came on stage$/.test(text);

/** Entries from before the `story` flag have only their words to go by. */
const FIGHT_NEWS = /^A fight began$|^The fight ended /;

function tellsOfDeath(state: CampaignState, { text, sheets }: LogEntry): boolean {
  if (!text.includes(" went from ")) return false;
  return sheets.some((id) => {
    const sheet = findSheet(state, id);
    return `${text};`.includes(` to ${sheet ? levelName(sheet, "Gone") : "Gone"};`);
  });
}

/** What a table would retell. Of the rolls, that is the criticals: the book has each of them turn the scene. */
export function isStory(state: CampaignState, entry: LogEntry & { undone?: boolean; amended?: boolean }): boolean {
  if (entry.undone || entry.amended || entry.secret) return false;
  if (entry.story || entry.note) return true;
  if (entry.roll) return outcomeOf(entry.roll).startsWith("Critical");
  return isDiscovery(entry) || FIGHT_NEWS.test(entry.text) || tellsOfDeath(state, entry);
}
