import { signal } from "@preact/signals";
import { toast } from "../controls/toast.tsx";

type Later = typeof import("../screens.ts");

/** Everything that the first roll does not need. */
export const later = signal<Later>();
export const laterFailed = signal(false);

let loading: Promise<void> | undefined;

export function loadLater(): Promise<void> {
  loading ??= import("../screens.ts").then(
    (module) => {
      later.value = module;
      module.startServices();
    },
    () => {
      laterFailed.value = true;
    },
  );
  return loading;
}

export async function withLater<T>(use: (module: Later) => T): Promise<T | undefined> {
  await loadLater();
  if (later.value) return use(later.value);
  toast("That part of Porchlight has not loaded. Reload to fetch it.");
}
