import { signal } from "@preact/signals";
import { Refusal } from "../campaign/change.ts";
import { eraseDatabase, OtherFormat, read, type Source, type Writes, write } from "./database.ts";
import { NOTHING, overlay, remember, remembering } from "./overlay.ts";
import { type Job, Transaction } from "./transaction.ts";

export type Trouble = "full" | "format" | "damaged" | "unavailable";

class WouldOverwrite extends Error {}

/** Why the queued actions are not stored yet. */
export const saveTrouble = signal<Trouble>();
/** Why the screen shows only what was read earlier. */
export const readTrouble = signal<Trouble>();
export const queue = signal<readonly Job[]>([]);
export const damagedKeys = signal<readonly string[]>([]);
export const refusal = signal<{ message: string }>();

/** What the queued jobs would write. */
let unsaved: Writes = new Map();
/** Stands in for the database while it cannot be read. */
const lastSeen: Writes = new Map();

/** `writes` is absent when anything may have changed. */
type Listener = (writes?: Writes) => void;
const listeners = new Set<Listener>();

export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(writes?: Writes): void {
  for (const listener of listeners) listener(writes);
}

const otherTabs = new BroadcastChannel("porchlight");
otherTabs.onmessage = () => {
  // The other tab may have set them aside. Any that remain are found again by the next read.
  if (damagedKeys.peek().length) damagedKeys.value = [];
  void catchUp();
};

let tail: Promise<unknown> = Promise.resolve();

/** Keeps this tab's reads and writes in the order they were asked for, through retries too. */
function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const result = tail.then(task);
  tail = result.catch(() => {});
  return result;
}

export function troubleOf(error: unknown): Trouble {
  if (error instanceof OtherFormat) return "format";
  if (error instanceof WouldOverwrite) return "damaged";
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable";
}

async function run<T>(job: Job<T>, source: Source): Promise<[T, Transaction]> {
  const tx = new Transaction(source);
  try {
    return [await job(tx), tx];
  } finally {
    const known = new Set(damagedKeys.peek());
    const found = [...tx.damaged.keys()].filter((key) => !known.has(key));
    if (found.length) damagedKeys.value = [...known, ...found];
  }
}

async function save(job: Job, durable?: boolean): Promise<Writes> {
  const writes = await write(async (source) => {
    const [, tx] = await run(job, remembering(source, lastSeen));
    if ([...tx.damaged.keys()].some((key) => tx.writes.has(key))) throw new WouldOverwrite();
    return tx.writes;
  }, durable);
  remember(lastSeen, writes);
  if (writes.size) otherTabs.postMessage(0);
  return writes;
}

/** Runs the job on what is stored plus the queue, writing nothing. */
async function rehearse<T>(job: Job<T>): Promise<[T, Transaction]> {
  try {
    const result = await read((source) => run(job, overlay(remembering(source, lastSeen), unsaved)));
    readTrouble.value = undefined;
    return result;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const result = await run(job, overlay(overlay(NOTHING, lastSeen), unsaved));
    readTrouble.value = troubleOf(error);
    return result;
  }
}

async function hold(job: Job): Promise<Writes> {
  const [, { writes }] = await rehearse(job);
  for (const [key, value] of writes) unsaved.set(key, value);
  return writes;
}

async function rehearseQueue(): Promise<void> {
  unsaved = new Map();
  // A job that no longer applies is reported when its turn to be saved comes.
  for (const job of queue.peek()) await hold(job).catch(() => {});
}

function report(error: unknown): void {
  refusal.value = { message: error instanceof Refusal ? error.message : "That did not work, and nothing was changed." };
}

/** Saves queued jobs in order until one fails. Tells whether any left the queue. */
async function flush(): Promise<boolean> {
  const waiting = queue.peek();
  let done = 0;
  for (const job of waiting) {
    try {
      await save(job);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        saveTrouble.value = troubleOf(error);
        break;
      }
      report(error);
    }
    done++;
  }
  if (done === waiting.length) saveTrouble.value = undefined;
  if (done) queue.value = waiting.slice(done);
  return done > 0;
}

async function saveOrQueue(job: Job): Promise<Writes> {
  let trouble = saveTrouble.peek();
  if (!queue.peek().length) {
    try {
      return await save(job);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      trouble = troubleOf(error);
    }
  }
  const writes = await hold(job);
  queue.value = [...queue.peek(), job];
  saveTrouble.value = trouble;
  return writes;
}

/** Saves the job, or queues it if saving fails. False means that it was refused. */
export const perform = (job: Job): Promise<boolean> =>
  inTurn(async () => {
    if (await flush()) {
      await rehearseQueue();
      announce();
    }
    try {
      const writes = await saveOrQueue(job);
      // A job that writes nothing found its work already done, perhaps by a save that only seemed to fail.
      announce(writes.size ? writes : undefined);
      return true;
    } catch (error) {
      report(error);
      announce();
      return false;
    }
  });

/** For work that must reach the disk whole or not at all: it is never queued, and failure is the caller's to tell. */
export const performDurably = (job: Job): Promise<void> =>
  inTurn(async () => {
    await flush();
    try {
      await save(job, true);
    } finally {
      await flush();
      await rehearseQueue();
      announce();
    }
  });

export const query = <T>(job: Job<T>): Promise<T> => inTurn(async () => (await rehearse(job))[0]);

let catchingUp: Promise<void> | undefined;

/** Retries the queue, and has the screen read again. */
export function catchUp(): Promise<void> {
  catchingUp ??= inTurn(async () => {
    catchingUp = undefined;
    await flush();
    await rehearseQueue();
    announce();
  });
  return catchingUp;
}

export const eraseEverything = (): Promise<void> =>
  inTurn(async () => {
    await eraseDatabase();
    lastSeen.clear();
    unsaved = new Map();
    queue.value = [];
    damagedKeys.value = [];
    saveTrouble.value = undefined;
    otherTabs.postMessage(0);
    announce();
  });
