import * as v from "valibot";
import { type Change, type Context, demand } from "../campaign/change.ts";
import { randomId } from "../dice/roll.ts";
import type { Writes } from "./database.ts";
import { deedSchema, type Head, readHead } from "./head.ts";
import { headKey, logKey, stateKey, undoKey, within } from "./keys.ts";
import { time } from "./schema-kit.ts";
import type { Job, Schema, Transaction } from "./transaction.ts";

export const UNDO_DEPTH = 100;
const TABS_REMEMBERED = 20;

/** What the ledger needs to know of a game. */
export interface Book<Parts, Action, Entry> {
  partSchema(part: string): Schema<unknown>;
  apply(parts: Parts, action: Action, context: Context): Change<Parts, Entry>;
  partsRead?(action: Action): string[] | undefined;
  tally?(head: Head, entry: Entry): Head;
  afterUndo?(restored: Partial<Parts>, undone: Parts): Partial<Parts>;
}

type PartSchemas = Pick<Book<never, never, never>, "partSchema">;

export interface Ledger<Parts> {
  scope: string;
  parts: Parts;
  head: Head;
}

export type Logged<Entry> = Entry & { at: number; undone?: boolean; amended?: boolean };

const tab = randomId();
let actionsMade = 0;

async function readParts<Parts>(tx: Transaction, book: PartSchemas, scope: string, only?: string[]): Promise<Parts> {
  const prefix = stateKey(scope);
  const partOf = (key: string): string => key.slice(prefix.length);
  const pairs = only
    ? await Promise.all(only.map(async (part) => [part, await tx.get(prefix + part, book.partSchema(part))]))
    : (await tx.range(within(prefix), (key) => book.partSchema(partOf(key)))).map(([key, part]) => [partOf(key), part]);
  return Object.fromEntries(pairs) as Parts;
}

export async function readLedger<Parts>(
  tx: Transaction,
  book: PartSchemas,
  scope: string,
  only?: string[],
): Promise<Ledger<Parts>> {
  const [parts, head] = await Promise.all([readParts<Parts>(tx, book, scope, only), readHead(tx, scope)]);
  return { scope, parts, head };
}

/** The ledger with a finished job's writes in it, which spares the screen a second read. */
export function patched<Parts>(ledger: Ledger<Parts>, writes: Writes): Ledger<Parts> {
  const head = writes.get(headKey(ledger.scope)) as Head | undefined;
  if (!head) return ledger;
  const prefix = stateKey(ledger.scope);
  const parts = { ...ledger.parts } as Record<string, unknown>;
  for (const [key, value] of writes) if (key.startsWith(prefix)) parts[key.slice(prefix.length)] = value;
  return { ...ledger, parts: parts as Parts, head };
}

/** Gives a job an id, and skips it if a save that seemed to fail had in fact stored it. */
function once<Parts>(
  read: Job<Ledger<Parts>>,
  step: (tx: Transaction, ledger: Ledger<Parts>, id: string, at: number) => Promise<Head>,
): Job {
  const number = ++actionsMade;
  const at = Date.now();
  return async (tx) => {
    const ledger = await read(tx);
    const { applied } = ledger.head;
    if (applied.some((last) => last.tab === tab && last.number >= number)) return;
    const head = await step(tx, ledger, `${tab}-${number}`, at);
    const others = applied.filter((last) => last.tab !== tab).slice(0, TABS_REMEMBERED);
    tx.put(headKey(ledger.scope), { ...head, changedAt: at, applied: [{ tab, number }, ...others] });
  };
}

async function mark(tx: Transaction, key: string, marks: Partial<Logged<object>>): Promise<void> {
  const entry = await tx.get(key, v.looseObject({ at: time }));
  if (entry) tx.put(key, { ...entry, ...marks });
}

export const record = <Parts, Action, Entry>(book: Book<Parts, Action, Entry>, scope: string, action: Action): Job =>
  once<Parts>(
    (tx) => readLedger(tx, book, scope, book.partsRead?.(action)),
    async (tx, { parts, head }, id, at) => {
      const { latest } = head;
      const { entry, label, edit, ...change } = book.apply(parts, action, { id, latest: latest?.id });
      const before: Record<string, unknown> = {};
      for (const [part, value] of Object.entries(change.parts)) {
        // What could not be read back must never be written.
        demand(!value || v.is(book.partSchema(part), value), "Porchlight cannot keep that, so nothing was changed.");
        before[part] = parts[part as keyof Parts] ?? null;
        tx.put(stateKey(scope, part), value);
      }
      const continues = edit && edit === latest?.edit;
      const logged = continues ? latest.logged : entry && head.logged + 1;
      if (logged) tx.put(logKey(scope, logged), { ...entry, at });
      const amended = change.amends ? latest?.logged : undefined;
      const deed = { id, label, edit, logged, amended };
      if (continues) return { ...head, latest: deed };
      if (amended) await mark(tx, logKey(scope, amended), { amended: true });
      const steps = head.steps + 1;
      tx.put(undoKey(scope, steps), { before, previous: latest });
      if (steps > UNDO_DEPTH) tx.put(undoKey(scope, steps - UNDO_DEPTH), undefined);
      return { ...((entry && book.tally?.(head, entry)) ?? head), logged: logged ?? head.logged, steps, latest: deed };
    },
  );

const stepSchema = (book: PartSchemas): Schema<{ before: Record<string, unknown>; previous?: Head["latest"] }> =>
  v.pipe(
    v.object({ before: v.record(v.string(), v.unknown()), previous: v.optional(deedSchema) }),
    v.check(({ before }) => Object.entries(before).every(([part, was]) => !was || v.is(book.partSchema(part), was))),
  );

/** Takes back the latest action of the ledger as the player sees it, and never another tab's newer one. */
export const undo = <Parts, Action, Entry>(
  book: Book<Parts, Action, Entry>,
  { scope, head: seen }: Ledger<Parts>,
): Job =>
  once<Parts>(
    (tx) => readLedger(tx, book, scope, []),
    async (tx, { head }) => {
      const { latest, steps } = head;
      const [step, earlier] = await Promise.all([
        tx.get(undoKey(scope, steps), stepSchema(book)),
        tx.source.get(undoKey(scope, steps - 1)),
      ]);
      demand(latest && step, "There is nothing more to undo.");
      demand(latest.id === seen.latest?.id, "Something else has happened since, so nothing was undone.");
      // Reading the parts also stops a damaged one from being overwritten.
      const undone = await readParts<Parts>(tx, book, scope, Object.keys(step.before));
      const before = step.before as Partial<Parts>;
      for (const [part, was] of Object.entries(book.afterUndo?.(before, undone) ?? before)) {
        tx.put(stateKey(scope, part), was ?? undefined);
      }
      tx.put(undoKey(scope, steps), undefined);
      if (latest.logged) await mark(tx, logKey(scope, latest.logged), { undone: true });
      if (latest.amended) await mark(tx, logKey(scope, latest.amended), { amended: false });
      return { ...head, steps: steps - 1, latest: earlier ? step.previous : undefined };
    },
  );
