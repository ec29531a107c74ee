import { createMergeableStore } from "tinybase/mergeable-store";

export const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

/** A table's merged store, and the room that is left in it. */
export class Contents {
  readonly store = createMergeableStore();
  private measured = 0;
  private heardSince = 0;

  constructor(private readonly limit: number) {}

  /** A message is taken to add its whole size, until the store is next measured. */
  makeRoom(bytes: number): boolean {
    const fits = () => this.measured + this.heardSince + bytes <= this.limit;
    // Measuring is slow, so a nearly full table cannot have it done for every message.
    if (!fits() && this.heardSince > this.limit / 16) {
      this.measured = bytesOf(this.toText());
      this.heardSince = 0;
    }
    if (!fits()) return false;
    this.heardSince += bytes;
    return true;
  }

  toText(): string {
    return JSON.stringify(this.store.getMergeableContent());
  }

  restore(text: string): void {
    // A deleted cell is `undefined`, which JSON turned into `null`.
    this.store.applyMergeableChanges(JSON.parse(text, (_key, value) => value ?? undefined));
    this.measured = bytesOf(text);
  }
}
