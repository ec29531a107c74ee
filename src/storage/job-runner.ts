import { signal } from "@preact/signals";
import type { Database } from "./database.ts";
import { EMPTY_SOURCE, overlay, remember, remembering } from "./overlay.ts";
import type { Source, Writes } from "./source.ts";
import type { Job } from "./transaction.ts";
import { Transaction } from "./transaction.ts";
import type { Trouble } from "./trouble.ts";
import { StorageError } from "./trouble.ts";
/** Runs jobs on the database, for real or as a dry run. Dry runs also see the changes that are still unsaved. */
export class JobRunner {
  /** Why reads show only what was read earlier. */
  readonly readTrouble = signal<Trouble>();
  readonly damagedKeys = signal<readonly string[]>([]);

  /** What the last stored job had to tell the player. */
  readonly remark = signal<{ message: string }>();

  private readonly unsaved: Writes = new Map();
  /** Stands in for the database while it cannot be read. */
  private readonly lastSeen: Writes = new Map();

  constructor(private readonly database: Database) {}

  async commit(job: Job): Promise<Writes> {
    let message: string | undefined;
    const writes = await this.database.write(async (source) => {
      const { tx } = await this.run(job, remembering(source, this.lastSeen));
      if ([...tx.damaged.keys()].some((key) => tx.writes.has(key))) throw new StorageError("damaged");
      message = tx.remark;
      return tx.writes;
    });
    remember(this.lastSeen, writes);
    if (message) this.remark.value = { message };
    return writes;
  }

  async dryRun<T>(job: Job<T>): Promise<{ result: T; tx: Transaction }> {
    const runOn = (stored: Source) => this.run(job, overlay(stored, this.unsaved));
    try {
      const outcome = await this.database.read((source) => runOn(remembering(source, this.lastSeen)));
      this.readTrouble.value = undefined;
      return outcome;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      const outcome = await runOn(overlay(EMPTY_SOURCE, this.lastSeen));
      this.readTrouble.value = error.trouble;
      return outcome;
    }
  }

  /** Later dry runs see what the job would write. */
  async addUnsaved(job: Job): Promise<Writes> {
    const { writes } = (await this.dryRun(job)).tx;
    for (const [key, value] of writes) this.unsaved.set(key, value);
    return writes;
  }

  forgetUnsaved(): void {
    this.unsaved.clear();
  }

  /** Any that are still damaged are found again by the next read. */
  forgetDamage(): void {
    if (this.damagedKeys.peek().length) this.damagedKeys.value = [];
  }

  async erase(): Promise<void> {
    await this.database.erase();
    this.lastSeen.clear();
    this.forgetUnsaved();
    this.forgetDamage();
  }

  private async run<T>(job: Job<T>, source: Source): Promise<{ result: T; tx: Transaction }> {
    const tx = new Transaction(source);
    try {
      return { result: await job(tx), tx };
    } finally {
      const known = new Set(this.damagedKeys.peek());
      const found = [...tx.damaged.keys()].filter((key) => !known.has(key));
      if (found.length) this.damagedKeys.value = [...known, ...found];
    }
  }
}
