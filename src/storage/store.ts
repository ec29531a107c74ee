import { signal } from "@preact/signals";
import type { Command, StampedCommand } from "./commands.ts";
import type { Database } from "./database.ts";
import { jobFor } from "./first-jobs.ts";
import { JobRunner } from "./job-runner.ts";
import type { Writes } from "./source.ts";
import type { Clock } from "./stamp.ts";
import type { Job } from "./transaction.ts";
import type { Trouble } from "./trouble.ts";
import { StorageError, throwUnavailable } from "./trouble.ts";
import type { WaitingList } from "./waiting-list.ts";
export type SaveResult =
  { status: "saved" } | { status: "waiting"; trouble: Trouble } | { status: "refused"; error: unknown };

/** `writes` is absent when anything may have changed. */
type ChangeListener = (writes?: Writes) => void;

export interface StoreParts {
  database: Database;
  waiting: WaitingList;
  /** Carries a message to this phone's other tabs after each write. */
  otherTabs: Pick<BroadcastChannel, "postMessage" | "onmessage">;
  clock: Clock;
  tabId: string;
}

/** One tab's way to the stored data. It keeps reads and writes in order, and holds what cannot be saved yet. */
export class Store {
  /** Why the waiting commands are not stored yet. */
  readonly saveTrouble = signal<Trouble>();
  /** Why a command was refused after it had waited. */
  readonly lateRefusal = signal<{ error: unknown }>();
  readonly database: Database;
  readonly waiting: WaitingList;
  readonly jobs: JobRunner;

  private readonly listeners = new Set<ChangeListener>();
  private commandsGiven = 0;
  private lastTask: Promise<unknown> = Promise.resolve();
  private pendingRefresh?: Promise<void>;

  constructor(private readonly parts: StoreParts) {
    this.database = parts.database;
    this.waiting = parts.waiting;
    this.jobs = new JobRunner(parts.database);
    parts.otherTabs.onmessage = () => {
      // The other tab may have set the damaged records aside.
      this.jobs.forgetDamage();
      void this.refresh();
    };
    parts.database.onLateOpen = () => this.refresh();
    this.waiting.sync();
  }

  onChange(listener: ChangeListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Reads what is stored, plus anything still waiting. */
  query<T>(job: Job<T>): Promise<T> {
    return this.inTurn(async () => (await this.jobs.dryRun(job)).result);
  }

  save(command: Command): Promise<SaveResult> {
    const { clock, tabId } = this.parts;
    const at = clock.now();
    const stamp = { tab: tabId, number: ++this.commandsGiven, at, zone: clock.zoneAt(at) };
    return this.inTurn(async () => {
      if (await this.retryWaiting()) await this.showWaiting();
      try {
        return await this.saveOrWait({ ...command, stamp });
      } catch (error) {
        this.announce();
        return { status: "refused", error };
      }
    });
  }

  /** For work that must be stored now or not at all: it never waits, and a failure is thrown. */
  saveOrThrow(job: Job): Promise<void> {
    return this.inTurn(async () => {
      await this.retryWaiting();
      try {
        await this.commit(job);
      } finally {
        await this.retryWaiting();
        await this.showWaiting();
      }
    });
  }

  /** For work that can as well be done later. It throws rather than wait, or overtake a command that is waiting. */
  saveIfAble(job: Job): Promise<void> {
    return this.inTurn(async () => {
      const trouble = this.saveTrouble.peek();
      if (trouble) throw new StorageError(trouble);
      const writes = await this.commit(job);
      if (writes.size) this.announce(writes);
    });
  }

  /** Retries what is waiting, and has the screen read again. */
  refresh(): Promise<void> {
    this.pendingRefresh ??= this.inTurn(async () => {
      this.pendingRefresh = undefined;
      this.waiting.sync();
      await this.retryWaiting();
      await this.showWaiting();
    });
    return this.pendingRefresh;
  }

  erase(): Promise<void> {
    return this.inTurn(async () => {
      await this.jobs.erase();
      this.waiting.clear();
      this.saveTrouble.value = undefined;
      this.parts.otherTabs.postMessage(0);
      this.announce();
    });
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.lastTask.then(task);
    this.lastTask = result.catch(() => {});
    return result;
  }

  private announce(writes?: Writes): void {
    // A job that writes nothing found its work already done, perhaps by a save that only seemed to fail.
    for (const listener of this.listeners) listener(writes?.size ? writes : undefined);
  }

  private async commit(job: Job): Promise<Writes> {
    const writes = await this.jobs.commit(job);
    if (writes.size) this.parts.otherTabs.postMessage(0);
    return writes;
  }

  private async saveOrWait(command: StampedCommand): Promise<SaveResult> {
    const job = await jobFor(command);
    // Nothing may overtake a command that is waiting.
    let trouble = this.saveTrouble.peek();
    if (!trouble) {
      try {
        this.announce(await this.commit(job));
        return { status: "saved" };
      } catch (error) {
        if (!(error instanceof StorageError)) throw error;
        trouble = error.trouble;
      }
    }
    const writes = await this.jobs.addUnsaved(job);
    // A newer release could not run this one's commands.
    this.waiting.add(command, trouble === "format");
    this.parts.otherTabs.postMessage(0);
    this.saveTrouble.value = trouble;
    this.announce(writes);
    return { status: "waiting", trouble };
  }

  /** Saves the waiting commands in order until one cannot be. Tells whether any left the list. */
  private async retryWaiting(): Promise<boolean> {
    const waited = this.waiting.length.peek();
    // Another tab may have saved some.
    if (waited) this.waiting.sync();
    let anyLeft = this.waiting.length.peek() !== waited;
    for (const command of this.waiting.commands()) {
      try {
        await this.commit(await jobFor(command).catch(throwUnavailable));
      } catch (error) {
        if (error instanceof StorageError) {
          this.saveTrouble.value = error.trouble;
          return anyLeft;
        }
        this.lateRefusal.value = { error };
      }
      this.waiting.remove(command);
      anyLeft = true;
    }
    this.saveTrouble.value = undefined;
    return anyLeft;
  }

  /** Lays the waiting commands afresh over what is stored. */
  private async showWaiting(): Promise<void> {
    this.jobs.forgetUnsaved();
    for (const command of this.waiting.commands()) {
      // One that no longer applies is reported when its turn to be saved comes.
      await jobFor(command)
        .then((job) => this.jobs.addUnsaved(job))
        .catch(() => {});
    }
    this.announce();
  }
}
