import type { JSX } from "preact";

const TRAY_PATHS = {
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8a.5.5 0 1 0 .1 0m3.4 3.5a.5.5 0 1 0 .1 0m3.4 3.5a.5.5 0 1 0 .1 0",
  people: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20a7 6 0 0 1 14 0M16 5a3 3 0 0 1 0 6M19 15q3 1 3 5",
  town: "M2 20h20M4 20v-9l4-5 4 5v9M8 6V2M8 20v-4M12 13h6l3 3v4",
  moon: "M20 14A8.5 8.5 0 1 1 10 3.5 7 7 0 0 0 20 14z",
  more: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M8 4 4 9l4 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  d20: "m12 2 9 5v10l-9 5-9-5V7zm0 5 5 9H7z",
};

export type IconName = keyof typeof TRAY_PATHS | keyof typeof import("./other-icons.ts").OTHER_PATHS;

/** Only the tray's are in the first load. Screens and dialogs bring the rest. */
export const iconPaths: Partial<Record<IconName, string>> = TRAY_PATHS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={iconPaths[name]} />
  </svg>
);
