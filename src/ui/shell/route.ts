import { signal } from "@preact/signals";

/** `#/rules/fear` is `["rules", "fear"]`, and the tray is `[""]`. */
const readRoute = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

export const route = signal(readRoute());

/** Whether the previous history entry is a screen of this app. */
let hasNavigated = false;

addEventListener("hashchange", () => {
  hasNavigated = true;
  route.value = readRoute();
});

export function go(path: string): void {
  location.hash = `/${path}`;
}

export const replaceRoute = (path: string): void => location.replace(`#/${path}`);

export const goBack = (otherwise: string): void => (hasNavigated ? history.back() : replaceRoute(otherwise));
