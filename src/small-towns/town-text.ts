import type { Town } from "./town.ts";
import { fullNameOf, inTableOrder, knownPartOf } from "./town.ts";
import { describeEntry } from "./town-tables.ts";

/** What the players know of the town. */
export function townAsText(town: Town): string {
  const { name, entries, notes } = knownPartOf(town);
  return [
    name,
    ...inTableOrder(entries).map((entry) =>
      [
        `${entry.table}: ${fullNameOf(entry)}`,
        describeEntry(entry.table, entry.name),
        entry.fearEffect?.trim() && `Its Fear: ${entry.fearEffect}`,
      ]
        .filter(Boolean)
        .join("\n"),
    ),
    notes.trim() && `Notes\n${notes}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}
