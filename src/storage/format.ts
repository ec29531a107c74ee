/** The version of stored data, backups and links. */
export const FORMAT = 1;
