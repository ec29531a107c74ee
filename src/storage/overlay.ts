import type { KeyRange } from "./keys.ts";
import { ALL_LOGS_PREFIX } from "./keys.ts";
import type { Pair, Source, Writes } from "./source.ts";

const inRange = (key: string, [first, last]: KeyRange): boolean => key >= first && key <= last;

export const EMPTY_SOURCE: Source = { get: async () => undefined, range: async () => [] };

/** `base` as it would be with `writes` made. */
export const overlay = (base: Source, writes: Writes): Source => ({
  get: async (key) => (writes.has(key) ? writes.get(key) : base.get(key)),
  async range(range) {
    const stored = await base.range(range);
    const changed = [...writes].filter(([key]) => inRange(key, range));
    if (!changed.length) return stored;
    return [...new Map([...stored, ...changed])]
      .filter(([, value]) => value !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1));
  },
});

/** The log has no cap, so it is never held in memory. */
export function remember(memory: Writes, pairs: Iterable<Pair>): void {
  for (const [key, value] of pairs) {
    if (value === undefined) memory.delete(key);
    else if (!key.startsWith(ALL_LOGS_PREFIX)) memory.set(key, value);
  }
}

/** `base`, noting in `memory` what is read from it. */
export const remembering = (base: Source, memory: Writes): Source => ({
  async get(key) {
    const value = await base.get(key);
    remember(memory, [[key, value]]);
    return value;
  },
  async range(range) {
    const pairs = await base.range(range);
    for (const key of memory.keys()) if (inRange(key, range)) memory.delete(key);
    remember(memory, pairs);
    return pairs;
  },
});
