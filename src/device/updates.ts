import { signal } from "@preact/signals";
import { askWorker } from "./worker-request.ts";

export const isUpdateWaiting = signal(false);

let registration: ServiceWorkerRegistration | undefined;
let wasDownloadCut = false;

export const activeWorker = (): ServiceWorker | null | undefined => registration?.active;

async function followDownload(): Promise<void> {
  const worker = registration?.installing;
  if (worker?.state === "installing") {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  if (registration?.waiting && registration.active) isUpdateWaiting.value = true;
  if (worker) wasDownloadCut = worker.state === "redundant";
}

/** Call it before each try, since the browser forgets a worker whose first download failed. */
export async function registerWorker(): Promise<void> {
  // A browser that blocks site data refuses this, and Settings then says that the app is not ready offline.
  registration = await navigator.serviceWorker.register("sw.js").catch(() => registration);
  // The browser and other tabs start downloads too.
  registration?.addEventListener("updatefound", followDownload);
  void followDownload();
}

/** False while a build that was found has yet to arrive whole. Otherwise, offline there is simply no update. */
export async function lookForUpdate(): Promise<boolean> {
  if (!registration?.installing && (await registration?.update().catch(() => {}))) wasDownloadCut = false;
  await followDownload();
  return !wasDownloadCut;
}

/** When another tab accepts an update, this one goes on with the code it has until its own player accepts. */
export function watchOtherTabsUpdates(): void {
  const { serviceWorker } = navigator;
  let previous = serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    // Another app's worker, higher up the site, may have had the page until this app's first arrived.
    if (previous?.scriptURL === serviceWorker.controller?.scriptURL) isUpdateWaiting.value = true;
    previous = serviceWorker.controller;
  });
}

export function acceptUpdate(): void {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  if (registration?.waiting) void askWorker(registration.waiting, "SKIP_WAITING");
  else location.reload();
}
