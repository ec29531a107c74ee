import { answerOf } from "../campaign/calls.ts";
import type { LogEntry, Roll } from "../campaign/campaign-state.ts";
import { entryForPlayers } from "../campaign/players-view.ts";
import { isSame } from "../campaign/same.ts";
import { logKey, logNumber } from "../storage/keys.ts";
import type { Logged } from "../storage/schemas/log.ts";
import { entrySchema } from "../storage/schemas/log.ts";
import { hlcAfter, newCell, valueIn } from "./cells.ts";
import type { SharedEntry } from "./log-rows.ts";
import { ENTRY_CELL, rowOfEntry, SHARED_ENTRIES } from "./log-rows.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** As far back as Undo can bring a roll to the felt. */
const SECRET_ROLLS_REMEMBERED = 100;

/** The same for a roll and all its amendments. */
export const firstIdOf = (roll: Roll): string => roll.amendment?.first?.id ?? roll.id;

/** Marks dice that were thrown in secret. An answer to a called roll is everyone's business. */
function withSecrecy(copy: WorkingCopy, number: number, entry: Logged<LogEntry>): Logged<LogEntry> {
  const { member, state } = copy;
  const { roll, group, loose } = entry;
  const thrown = (roll && firstIdOf(roll)) ?? loose?.id ?? group?.[0]?.id;
  const isAnswer = group?.some(({ id, sheet }) => state.call && answerOf(state.call, sheet)?.roll?.id === id);
  if (!thrown || isAnswer || !(member.isSecret || member.secretRolls.includes(thrown))) return entry;
  member.secretRolls = [...member.secretRolls, thrown].slice(-SECRET_ROLLS_REMEMBERED);
  const marked = { ...entry, secret: true };
  copy.putEntry(number, marked);
  return marked;
}

function wireFormOf(copy: WorkingCopy, entry?: Logged<LogEntry>): Logged<LogEntry> | undefined {
  const seen = entry && entryForPlayers(copy.state, entry, copy.isGm);
  return seen && { ...seen, at: entry.at + copy.member.offset };
}

function writeRow(copy: WorkingCopy, shared: SharedEntry): void {
  const { phone } = copy.member;
  const key = rowOfEntry(phone, shared.count);
  const hlc = hlcAfter([copy.row(key).cells[ENTRY_CELL]], copy.sharedNow, phone);
  copy.putRow(key, { cells: { [ENTRY_CELL]: newCell(shared, hlc) } });
}

/** Shares what this phone has logged since it last looked. */
export async function shareNewEntries(copy: WorkingCopy): Promise<void> {
  const { tx, before, member } = copy;
  if (member.cursor >= copy.logged) return;
  const range = [logKey(before.scope, member.cursor + 1), logKey(before.scope, copy.logged)] as const;
  const open = (await tx.range(range, () => entrySchema)).flatMap(([key, stored]) => {
    const entry = !stored.from && wireFormOf(copy, withSecrecy(copy, logNumber(key), stored));
    return entry ? { number: logNumber(key), entry } : [];
  });
  await copy.readRows(open.slice(0, SHARED_ENTRIES).map((_, index) => rowOfEntry(member.phone, member.sent + index)));
  for (const { number, entry } of open) {
    member.slots[member.sent % SHARED_ENTRIES] = number;
    writeRow(copy, { count: member.sent++, entry });
  }
}

/** Shares again any of these entries that has been undone, amended, edited or hidden since it was shared. */
export async function shareChangedEntries(copy: WorkingCopy, numbers: Iterable<number>): Promise<void> {
  const { phone, slots } = copy.member;
  async function check(number: number): Promise<void> {
    const key = rowOfEntry(phone, slots.indexOf(number));
    const [stored] = await Promise.all([copy.readEntry(number), copy.readRows([key])]);
    const shared = valueIn(copy.row(key).cells[ENTRY_CELL]) as SharedEntry | undefined;
    const entry = wireFormOf(copy, stored);
    const undated = (one?: Logged<LogEntry>): object | undefined => one && { ...one, at: 0 };
    if (shared && !isSame(undated(entry), undated(shared.entry))) writeRow(copy, { ...shared, entry });
  }
  await Promise.all([...new Set(numbers)].filter((number) => slots.includes(number)).map(check));
}
