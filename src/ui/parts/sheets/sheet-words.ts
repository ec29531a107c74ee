import { withNamesIsolated } from "../../../campaign/entry-text.ts";
import { FOCUSES } from "../../../small-towns/focus.ts";
import { levelName, type Sheet } from "../../../small-towns/sheet.ts";

export const conditionOf = (sheet: Sheet): string => levelName(sheet) + (sheet.fear ? `, Fear ${sheet.fear}` : "");

export const figuresOf = (sheet: Sheet): string =>
  `${FOCUSES.map((focus) => `${focus} ${sheet.ratings[focus]}`).join(", ")} · ${conditionOf(sheet)}`;

const NAMES_SHOWN = 6;

export const listNames = (names: readonly string[]): string =>
  names.slice(0, NAMES_SHOWN).map(withNamesIsolated).join(", ") +
    (names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "") || "No characters";
