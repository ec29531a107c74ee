import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { closeDialogs, countDialogs, keepDialogs } from "./dialog-stack.tsx";
import { pathIn, setHistory, watchHistory } from "./history.ts";

/** `#/rules/fear` is `["rules", "fear"]`, and the tray is `[""]`. */
export const route = signal([""]);

/** Where Back leads from the screen being shown, when that was opened directly. A tab's own screen has none. */
export const ParentPath = createContext<string | undefined>(undefined);

/** The screens that Back goes through, from the tray to the one shown. None is there twice. */
let trail: string[] = [];

export function go(path: string): void {
  const visited = trail.indexOf(path);
  trail = visited < 0 ? [...trail, path] : trail.slice(0, visited + 1);
  closeDialogs();
  route.value = path.split("/");
}

export function replaceRoute(path: string): void {
  trail.pop();
  go(path);
}

export const goBack = (otherwise: string): void => go(trail.at(-2) ?? otherwise);

function followHistory(paths: readonly string[]): void {
  const path = paths.at(-1) as string;
  if (path === trail.at(-1)) keepDialogs(paths.length - trail.length);
  else go(path);
}

/** Left to the browser, every link would add an entry that then had to be taken back. */
function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#/"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(pathIn(link.hash));
}

export function watchRoute(): void {
  for (const path of watchHistory(followHistory)) go(path);
  addEventListener("click", followLink);
}

/**
 * Makes Back close each dialog, retrace the screens, and leave from the tray. `tab` is the one that the screen belongs
 * to: only the tray lies behind a tab, and a screen that was opened directly gets both.
 */
export function useBackTrail(tab: string): void {
  const path = route.value.join("/");
  const dialogs = countDialogs();
  useLayoutEffect(() => {
    if (path === tab || trail[0] !== "") trail = [...new Set(["", tab, path])];
    // An entry for each dialog, since Chrome's Back skips a page that adds one after Back without a tap.
    setHistory([...trail, ...Array<string>(dialogs).fill(path)]);
  });
}
