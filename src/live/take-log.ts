import type { LogEntry } from "../campaign/campaign-state.ts";
import { entryForPlayers } from "../campaign/players-view.ts";
import { isSame } from "../campaign/same.ts";
import { isDiscovery } from "../campaign/story.ts";
import type { Logged } from "../storage/schemas/log.ts";
import type { Cell, Rows } from "./cells.ts";
import { isValidCell, valueIn } from "./cells.ts";
import type { SharedEntry } from "./log-rows.ts";
import { ENTRY_CELL, phoneOfRow, rowOfEntry, SHARED_ENTRIES, sharedEntrySchema } from "./log-rows.ts";
import type { WorkingCopy } from "./working-copy.ts";

interface Arrival extends SharedEntry {
  key: string;
  phone: string;
  cell: Cell;
}

/** Those that are valid and new to this phone, in the order of play. */
async function newArrivals(copy: WorkingCopy, rows: Rows): Promise<Arrival[]> {
  const valid = [...rows].flatMap(([key, { [ENTRY_CELL]: cell }]): Arrival[] => {
    const phone = phoneOfRow(key);
    if (!cell || !phone || phone === copy.member.phone || !isValidCell(cell, sharedEntrySchema)) return [];
    const shared = valueIn(cell) as SharedEntry | undefined;
    return shared && rowOfEntry(phone, shared.count) === key ? [{ ...shared, key, phone, cell }] : [];
  });
  await copy.readRows(valid.map(({ key }) => key));
  return valid
    .filter(({ key, cell }) => cell.hlc > (copy.row(key).cells[ENTRY_CELL]?.hlc ?? ""))
    .sort((a, b) => (a.entry?.at ?? 0) - (b.entry?.at ?? 0) || a.count - b.count);
}

/** How many of its phone's entries passed through the row while this phone was away. */
function missedBefore(copy: WorkingCopy, { key, count }: Arrival): number {
  const held = valueIn(copy.row(key).cells[ENTRY_CELL]) as SharedEntry | undefined;
  const last = held?.count ?? (count % SHARED_ENTRIES) - SHARED_ENTRIES;
  return Math.max(0, (count - last) / SHARED_ENTRIES - 1);
}

async function takeEntry(copy: WorkingCopy, arrival: Arrival): Promise<Logged<LogEntry> | undefined> {
  const { key, phone, cell, count, entry } = arrival;
  const row = copy.row(key);
  const held = valueIn(row.cells[ENTRY_CELL]) as SharedEntry | undefined;
  const isSameEntry = held?.count === count;
  const seen = entry && entryForPlayers({}, entry, false);
  const number = (isSameEntry ? row.number : undefined) ?? (seen && ++copy.logged);
  copy.putRow(key, { cells: { [ENTRY_CELL]: cell }, number });
  if (!number || isSame(held, { count, entry })) return;
  if (!entry || !seen) {
    // What happened stays in the log. Only a deleted note, or a secret that was let slip, goes.
    const logged = await copy.readEntry(number);
    if (logged && (logged.note || isDiscovery(logged))) copy.putEntry(number, undefined);
    return;
  }
  const at = Math.min(copy.now, Math.max(0, entry.at - copy.member.offset));
  const taken = copy.dated({ ...seen, from: phone === copy.member.table.gm ? "gm" : "player" }, at);
  copy.putEntry(number, taken);
  return taken;
}

/** Adds other phones' entries to the log, or brings them up to date. Returns those entries. */
export async function takeLog(copy: WorkingCopy, rows: Rows, isJoining: boolean): Promise<Logged<LogEntry>[]> {
  const arrivals = await newArrivals(copy, rows);
  const missed = isJoining ? 0 : arrivals.reduce((sum, arrival) => sum + missedBefore(copy, arrival), 0);
  if (missed) copy.tell({ text: `This phone was away too long to get ${missed} of the table’s entries`, sheets: [] });
  const taken: Logged<LogEntry>[] = [];
  for (const arrival of arrivals) {
    const entry = await takeEntry(copy, arrival);
    if (entry) taken.push(entry);
  }
  return taken;
}
