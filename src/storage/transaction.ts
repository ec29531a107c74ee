import * as v from "valibot";
import { demand } from "../campaign/change.ts";
import type { KeyRange } from "./keys.ts";
import type { Schema } from "./schemas/fields.ts";
import type { Source, Writes } from "./source.ts";
/** Where one record is kept, and what it must look like. */
export interface Slot<T> {
  key: string;
  schema: Schema<T>;
}

/** Validated reads and pending writes. A record that fails its schema reads as absent and is listed in `damaged`. */
export class Transaction {
  readonly writes: Writes = new Map();
  readonly damaged: Map<string, unknown> = new Map();

  /** For the player, once the writes are stored. */
  remark?: string;

  constructor(readonly source: Source) {}

  private validated<T>({ key, schema }: Slot<T>, value: unknown): T | undefined {
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) return result.output;
    this.damaged.set(key, value);
  }

  async get<T>(slot: Slot<T>): Promise<T | undefined> {
    const value = await this.source.get(slot.key);
    return value === undefined ? undefined : this.validated(slot, value);
  }

  async range<T>(range: KeyRange, schemaFor: (key: string) => Schema<T>): Promise<[string, T][]> {
    return (await this.source.range(range)).flatMap(([key, value]): [string, T][] => {
      const valid = this.validated({ key, schema: schemaFor(key) }, value);
      return valid === undefined ? [] : [[key, valid]];
    });
  }

  /** Refuses what could not be read back. `undefined` deletes the record. */
  put<T>({ key, schema }: Slot<T>, value: NoInfer<T> | undefined): void {
    demand(value === undefined || v.is(schema, value), "Porchlight cannot keep that, so nothing was changed.");
    this.writes.set(key, value);
  }

  /** For damaged records, which are kept as they are, and for bulk data that has just passed its schema. */
  putUnchecked(key: string, value: unknown): void {
    this.writes.set(key, value);
  }
}

/** Depends only on what it reads, so that it can be run again after a failed save. */
export type Job<T = void> = (tx: Transaction) => Promise<T>;
