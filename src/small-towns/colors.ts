import type { Sheet } from "./sheet.ts";

/** Light enough to carry a dark drawing in either theme, and in an order that keeps neighbors far apart. */
export const COLORS: Record<string, string> = {
  silver: "#bcc5c6",
  amber: "#f7b93f",
  sky: "#7cc4f0",
  violet: "#c3a3f5",
  green: "#8fd17f",
  red: "#ff8585",
  teal: "#55d0c0",
  orange: "#f5955a",
  pink: "#f7a8d8",
  lemon: "#e3e57a",
};

export function colorNameOf(sheet: Sheet): string {
  const names = Object.keys(COLORS);
  return names.find((name) => name === sheet.color) ?? (names[sheet.seat % names.length] as string);
}

/** A CSS color. */
export const colorOf = (sheet: Sheet): string => COLORS[colorNameOf(sheet)] as string;
