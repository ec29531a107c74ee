import { signal } from "@preact/signals";
import { Workbox } from "workbox-window";
import { onResume } from "./visibility.ts";

export const isReadyOffline = signal(false);
export const isUpdateWaiting = signal(false);

let workbox: Workbox | undefined;
let registration: ServiceWorkerRegistration | undefined;

export async function startOffline(onFirstReady: () => void): Promise<void> {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  isReadyOffline.value = !!serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    // Another tab accepted an update. This one goes on with the code it has until its own player accepts.
    if (isReadyOffline.peek()) isUpdateWaiting.value = true;
    else onFirstReady();
    isReadyOffline.value = true;
  });
  workbox = new Workbox("sw.js");
  workbox.addEventListener("waiting", () => {
    isUpdateWaiting.value = true;
  });
  // A browser that blocks site data refuses this, and Settings then says that the app is not ready offline.
  registration = await workbox.register({ immediate: true }).catch(() => undefined);
  onResume(lookForUpdate);
}

/** Offline, there is simply no update. */
export const lookForUpdate = async (): Promise<unknown> => registration?.update().catch(() => {});

export function acceptUpdate(): void {
  if (!registration?.waiting) location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  workbox?.messageSkipWaiting();
}
