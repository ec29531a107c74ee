import { signal } from "@preact/signals";
import { createContext } from "preact";
import { closeDialogs } from "./dialog-stack.tsx";

/** `#/rules/fear` is `["rules", "fear"]`, and the tray is `[""]`. */
const readRoute = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

export const route = signal([""]);

/** Where Back leads from the screen being shown, when that was opened directly. A tab's own screen has none. */
export const ParentPath = createContext<string | undefined>(undefined);

/** Whether the previous history entry is a screen of this app. */
let hasNavigated = false;

export function watchRoute(): void {
  route.value = readRoute();
  addEventListener("hashchange", () => {
    hasNavigated = true;
    closeDialogs();
    route.value = readRoute();
  });
}

export function go(path: string): void {
  location.hash = `/${path}`;
}

export const replaceRoute = (path: string): void => location.replace(`#/${path}`);

export const goBack = (otherwise: string): void => (hasNavigated ? history.back() : replaceRoute(otherwise));
