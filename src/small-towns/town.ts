export const TOWN_TABLES = ["Location", "The Authority", "Hidden Place", "Safe Place", "The Unknown"] as const;
export type TownTable = (typeof TOWN_TABLES)[number];

export interface TownEntry {
  id: string;
  table: TownTable;
  /** An entry of the table, or the GM's own. */
  name: string;
  /** Empty when the entry was picked rather than rolled. */
  dice: number[];
}

export interface Town {
  id: string;
  name: string;
  /** What the players may read. */
  notes: string;
  secretNotes: string;
  entries: TownEntry[];
}

export const isSecret = (table: TownTable): boolean => table !== "Location" && table !== "Safe Place";

export const hasSecrets = ({ secretNotes, entries }: Town): boolean =>
  secretNotes !== "" || entries.some(({ table }) => isSecret(table));

export const withoutSecrets = (town: Town): Town => ({
  ...town,
  secretNotes: "",
  entries: town.entries.filter(({ table }) => !isSecret(table)),
});

export const withSecretsOf = (town: Town, keeper: Town): Town => ({
  ...town,
  secretNotes: keeper.secretNotes,
  entries: [...withoutSecrets(town).entries, ...keeper.entries.filter(({ table }) => isSecret(table))],
});
