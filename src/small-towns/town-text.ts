import type { Town } from "./town.ts";
import { fullNameOf, inTableOrder } from "./town.ts";
import { describeEntry } from "./town-tables.ts";

/** All that it is given, so what is for players goes through `knownPartOf` first. */
export function townAsText({ name, entries, notes, secretNotes }: Town): string {
  return [
    name,
    ...inTableOrder(entries).map((entry) =>
      [
        `${entry.table}: ${fullNameOf(entry)}`,
        describeEntry(entry.table, entry.name),
        entry.fearEffect?.trim() && `Its Fear: ${entry.fearEffect}`,
        entry.notes?.trim(),
      ]
        .filter(Boolean)
        .join("\n"),
    ),
    notes.trim() && `Notes\n${notes}`,
    secretNotes.trim() && `Secret notes\n${secretNotes}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
