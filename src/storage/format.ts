/** The version of stored data, backups and links. `upgrades.ts` has a step to it from each earlier one. */
export const FORMAT = 2;

export const isOlderFormat = (format: unknown): format is number =>
  Number.isInteger(format) && (format as number) >= 1 && (format as number) < FORMAT;
