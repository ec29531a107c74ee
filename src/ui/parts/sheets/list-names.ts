import { withNamesIsolated } from "../../../campaign/entry-text.ts";

const NAMES_SHOWN = 6;

export const listNames = (names: readonly string[]): string =>
  names.slice(0, NAMES_SHOWN).map(withNamesIsolated).join(", ") +
    (names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "") || "No characters";
