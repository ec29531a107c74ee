import { isSecret, TOWN_TABLES, type Town } from "./town.ts";
import { describeEntry } from "./town-tables.ts";

export const withoutSecrets = (town: Town): Town => ({
  ...town,
  secretNotes: "",
  entries: town.entries.filter(({ table }) => !isSecret(table)),
});

/** A players' copy of a town must not wipe the secrets in the GM's. */
export const withSecretsOf = (town: Town, keeper: Town): Town => ({
  ...town,
  secretNotes: keeper.secretNotes,
  entries: [...withoutSecrets(town).entries, ...keeper.entries.filter(({ table }) => isSecret(table))],
});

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
