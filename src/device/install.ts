import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installPrompt = signal<InstallPrompt>();
export const isInstalled = signal(false);

/** The browser makes its offer once, early, so this is part of the first load. */
export function watchInstallOffers(): void {
  // An installed iOS app may not match the query (webkit.org/b/264218).
  isInstalled.value =
    matchMedia("(display-mode: standalone)").matches || !!(navigator as { standalone?: boolean }).standalone;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener("appinstalled", () => {
    isInstalled.value = true;
  });
}

/** iPads call themselves Macs. */
export const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
