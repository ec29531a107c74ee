import { type GenericSchema, safeParse } from "valibot";
import type { Source, Writes } from "./database.ts";
import type { Range } from "./keys.ts";

export type Schema<T> = GenericSchema<unknown, T>;

/** Validated reads and pending writes. A record that fails its schema reads as absent and is listed in `damaged`. */
export class Transaction {
  readonly writes: Writes = new Map();
  readonly damaged: Map<string, unknown> = new Map();

  constructor(readonly source: Source) {}

  private open<T>(key: string, value: unknown, schema: Schema<T>): T | undefined {
    const result = safeParse(schema, value, { abortEarly: true });
    if (result.success) return result.output;
    this.damaged.set(key, value);
  }

  async get<T>(key: string, schema: Schema<T>): Promise<T | undefined> {
    const value = await this.source.get(key);
    return value === undefined ? undefined : this.open(key, value, schema);
  }

  async range<T>(range: Range, schemaOf: (key: string) => Schema<T>): Promise<[string, T][]> {
    return (await this.source.range(range)).flatMap(([key, value]): [string, T][] => {
      const opened = this.open(key, value, schemaOf(key));
      return opened === undefined ? [] : [[key, opened]];
    });
  }

  put(key: string, value: unknown): void {
    this.writes.set(key, value);
  }
}

/** Depends only on what it reads, so that it can be run again after a failed save. */
export type Job<T = void> = (tx: Transaction) => Promise<T>;
