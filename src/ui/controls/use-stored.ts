import { useLayoutEffect, useState } from "preact/hooks";
import { PREFS_KEY } from "../../storage/keys.ts";
import { onChange, query } from "../../storage/session.ts";
import type { Job } from "../../storage/transaction.ts";

/** What `job` reads, kept up to date. Nothing while it first loads. */
export function useStored<T>(job: Job<T>, inputs: unknown[] = []): T | undefined {
  const [read, setRead] = useState<{ value: T }>();
  useLayoutEffect(() => {
    let wanted = true;
    const load = (): unknown => query(job).then((value) => wanted && setRead({ value }));
    load();
    const stop = onChange((writes) => (writes?.size === 1 && writes.has(PREFS_KEY)) || load());
    return () => {
      wanted = false;
      stop();
    };
  }, inputs);
  return read?.value;
}
