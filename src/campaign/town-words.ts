import type { Town } from "../small-towns/town.ts";
import { isSecret } from "../small-towns/town.ts";
import { describeEntry } from "../small-towns/town-tables.ts";
import type { Words } from "./campaign-state.ts";
export const townWords = (town: Town): Words[] => [
  { label: "The town’s name", text: town.suggestedName ? "" : town.name },
  { label: "The town’s notes", text: town.notes },
  { label: "Secret notes", text: town.secretNotes, secret: true },
  ...town.entries
    .filter(({ table, name }) => !describeEntry(table, name))
    .map(({ table, name }) => ({ label: table, text: name, secret: isSecret(table) })),
];
