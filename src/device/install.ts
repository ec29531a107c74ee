import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser offers this once, early, so the listener is part of the first load. */
export const installPrompt = signal<InstallPrompt>();
export const isInstalled = signal(matchMedia("(display-mode: standalone)").matches);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt.value = event as InstallPrompt;
});

addEventListener("appinstalled", () => {
  isInstalled.value = true;
});

/** iPads call themselves Macs. */
export const isIos = (): boolean =>
  /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
