/** A stored value holds 2 MB, and a character takes up to two bytes. */
const PIECE_LENGTH = 500_000;

export interface SavedTable {
  format: number;
  /** Empty for a closed table. */
  text: string;
}

export function loadTable(kv: SyncKvStorage): SavedTable | undefined {
  const format = kv.get<number>("format");
  const pieces = [...kv.list<string>({ prefix: "piece" })].map(([, piece]) => piece);
  return format === undefined ? undefined : { format, text: pieces.join("") };
}

export function saveTable(kv: SyncKvStorage, { format, text }: SavedTable): void {
  for (const [key] of [...kv.list({ prefix: "piece" })]) kv.delete(key);
  kv.put("format", format);
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    // Keys are listed in alphabetical order.
    kv.put(`piece ${`${start}`.padStart(10, "0")}`, text.slice(start, start + PIECE_LENGTH));
  }
}
