import { FOCUSES } from "../../../small-towns/focus.ts";
import { levelName, type Sheet } from "../../../small-towns/sheet.ts";

export const conditionOf = (sheet: Sheet): string => levelName(sheet) + (sheet.fear ? `, Fear ${sheet.fear}` : "");

export const figuresOf = (sheet: Sheet): string =>
  `${FOCUSES.map((focus) => `${focus} ${sheet.ratings[focus]}`).join(", ")} · ${conditionOf(sheet)}`;
