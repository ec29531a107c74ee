export const LINE_LIMIT = 60;
export const PASSAGE_LIMIT = 20_000;
/** In UTF-16 units. Text that is too long for its field is kept as a draft up to this length. */
export const LONGEST_DRAFT = 1_000_000;
export const MAX_SHEETS = 200;
/** A monster's powers, and also its omens. */
export const MAX_POWERS = 12;
export const MAX_TOWN_ENTRIES = 100;

/** No character in real writing takes more UTF-16 units than this; a family emoji takes 11. */
export const UNITS_PER_CHARACTER = 16;
