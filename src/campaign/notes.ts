import type { CampaignChange, CampaignState, EntryPart } from "./campaign-state.ts";
import { loggedChange } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { PASSAGE_LIMIT } from "./limits.ts";
import { validText } from "./text-checks.ts";

function validNote(text: string): string {
  demand(text.trim(), "The note is empty.");
  return validText(text.trim(), PASSAGE_LIMIT);
}

export const addNote = (
  _state: CampaignState,
  { text, sheets }: { text: string; sheets: string[] },
): CampaignChange => ({
  parts: {},
  label: "Added a note",
  entry: { text: validNote(text), sheets, note: true },
});

const entryPart = (number: number): EntryPart => `log/${number}`;

function noteOf(state: CampaignState, number: number): NonNullable<CampaignState[EntryPart]> {
  const entry = state[entryPart(number)];
  demand(entry?.note, "That note is no longer in the log.");
  return entry;
}

/** This also puts back a note that was undone. */
export function editNote(state: CampaignState, { number, text }: { number: number; text: string }): CampaignChange {
  const note = noteOf(state, number);
  const parts: CampaignState = {};
  parts[entryPart(number)] = { ...note, text: validNote(text), undone: undefined };
  return { ...loggedChange(note.undone ? "Put back a note" : "Edited a note", [], parts), deletes: true };
}

export function deleteNote(state: CampaignState, { number }: { number: number }): CampaignChange {
  noteOf(state, number);
  return { ...loggedChange("Deleted a note", [], { [entryPart(number)]: undefined }), deletes: true };
}

editNote.reads = ({ number }: { number: number }): string[] => [entryPart(number)];
deleteNote.reads = editNote.reads;
