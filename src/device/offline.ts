import { signal } from "@preact/signals";
import { keepTrying } from "./keep-trying.ts";
import { activeWorker, lookForUpdate, registerWorker, watchOtherTabsUpdates } from "./updates.ts";
import { askWorker } from "./worker-request.ts";

/** Whether the service worker holds every file of the app. Undefined until it has been asked. */
export const isReadyOffline = signal<boolean>();

/** Fetches the app's files again if the browser has dropped any. */
export async function keepOfflineCopy(): Promise<void> {
  const worker = activeWorker();
  if (!worker) return;
  isReadyOffline.value = await askWorker(worker, "CHECK");
  if (!isReadyOffline.value) isReadyOffline.value = await askWorker(worker, "REFILL");
}

async function download(): Promise<boolean> {
  await registerWorker();
  if (!activeWorker()) isReadyOffline.value = false;
  const [isCurrent] = await Promise.all([lookForUpdate(), keepOfflineCopy()]);
  return isCurrent && !!isReadyOffline.value;
}

/** `onReady` is called whenever the app becomes able to open offline, having been unable to. */
export function startOffline(onReady: () => void): void {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) {
    isReadyOffline.value = false;
    return;
  }
  let wasMissing = false;
  isReadyOffline.subscribe((isReady) => {
    if (isReady && wasMissing) onReady();
    wasMissing = isReady === false;
  });
  watchOtherTabsUpdates();
  navigator.serviceWorker.addEventListener("controllerchange", keepTrying(download));
}
