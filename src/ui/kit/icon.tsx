import type { JSX } from "preact";

const PATHS = {
  die: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8a.5.5 0 1 0 .1 0m3.4 3.5a.5.5 0 1 0 .1 0m3.4 3.5a.5.5 0 1 0 .1 0",
  people: "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20a7 6 0 0 1 14 0M16 5a3 3 0 0 1 0 6M19 15q3 1 3 5",
  town: "M2 20h20M4 20v-9l4-5 4 5v9M8 6V2M8 20v-4M12 13h6l3 3v4",
  moon: "M20 14A8.5 8.5 0 1 1 10 3.5 7 7 0 0 0 20 14z",
  more: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  undo: "M8 4 4 9l4 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  arrow: "M4 12h16m-6-6 6 6-6 6",
  blade: "M20 4v4L10 18l-4-4L16 4zM4 12l8 8M8 16l-4 4",
  d20: "m12 2 9 5v10l-9 5-9-5V7zm0 5 5 9H7z",
  pen: "m4 20 1-5L16 4l4 4L9 19z",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  share: "M12 15V3M8 7l4-4 4 4M6 11H5v10h14V11h-1",
  eye: "M2 12q10-14 20 0-10 14-20 0zm10-2.5a2.5 2.5 0 1 0 .1 0",
  again: "M20 4v5h-5m4.5 0a8 8 0 1 0 .3 5",
  list: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  chart: "M5 20v-7m5 7V5m5 15V9m5 11v-4",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  scan: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5m4-3h8",
  inbox: "M12 3v11m-4-4 4 4 4-4M4 15v5h16v-5",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
