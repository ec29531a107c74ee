import { TOWN_TABLES } from "./terms.ts";
import type { Town } from "./town.ts";
import { describeEntry } from "./town-tables.ts";

export const townAsText = ({ name, entries, notes, secretNotes }: Town): string =>
  [
    name,
    ...TOWN_TABLES.flatMap((table) => entries.filter((entry) => entry.table === table)).map((entry) =>
      `${entry.table}: ${entry.name}\n${describeEntry(entry.table, entry.name) ?? ""}`.trim(),
    ),
    notes.trim() && `Notes\n${notes}`,
    secretNotes.trim() && `Secret notes\n${secretNotes}`,
  ]
    .filter(Boolean)
    .join("\n\n");
