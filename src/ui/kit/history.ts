/**
 * Keeps the browser's history equal to a list of paths, one for each step that Back should take. Every entry stores
 * the list up to itself, so a reload knows what lies behind it.
 */

let held: readonly string[] = [];
let wanted = held;
let isRewinding = false;

export const pathIn = (hash: string): string => hash.replace(/%2F/gi, "/").replace(/^#\/?/, "");

function readEntries(): readonly string[] {
  const path = pathIn(location.hash);
  // An address that was typed or opened from outside stores nothing yet. It adds an entry, unless it is the same one.
  held = history.state ?? (path === held.at(-1) ? held : [...held, path]);
  history.replaceState(held, "");
  return held;
}

export function setHistory(paths: readonly string[]): void {
  wanted = paths;
  if (isRewinding) return;
  const firstChange = paths.findIndex((path, index) => path !== held[index]);
  const surplus = held.length - (firstChange + 1 || paths.length);
  if (surplus > 0) {
    isRewinding = true;
    history.go(-surplus);
    return;
  }
  paths.forEach((path, index) => {
    if (index >= held.length) history.pushState(paths.slice(0, index + 1), "", `#/${path}`);
    else if (index === firstChange) history.replaceState(paths.slice(0, index + 1), "", `#/${path}`);
  });
  held = paths;
}

/** Returns the entries at launch. `onMove` hears of Back, Forward and typed addresses, but not of `setHistory`. */
export function watchHistory(onMove: (paths: readonly string[]) => void): readonly string[] {
  addEventListener("popstate", ({ state }) => {
    const isRewound = isRewinding && state;
    isRewinding = false;
    readEntries();
    if (isRewound) setHistory(wanted);
    else onMove(held);
  });
  return readEntries();
}
