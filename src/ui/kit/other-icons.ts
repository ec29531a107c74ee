import { iconPaths } from "./icon.tsx";

export const OTHER_PATHS = {
  close: "M6 6l12 12M18 6 6 18",
  back: "m15 5-7 7 7 7",
  up: "m5 15 7-7 7 7",
  next: "m9 5 7 7-7 7",
  blade: "M20 4v4L10 18l-4-4L16 4zM4 12l8 8M8 16l-4 4",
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

Object.assign(iconPaths, OTHER_PATHS);
