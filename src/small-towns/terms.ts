// The game's fixed lists of words. They stand apart so that a launch need not load the rules that use them.

export const WEAPONS = ["Blunt", "Sharp", "Ballistic"] as const;
export type Weapon = (typeof WEAPONS)[number];

export const INITIATIVE_FOCUSES = ["Fight", "Run"] as const;

/** Beyond what any dice can come to, either way. */
export const MAX_CALLED_INITIATIVE = 99;

export const TOWN_TABLES = ["Location", "The Authority", "Hidden Place", "Safe Place", "The Unknown"] as const;
export type TownTable = (typeof TOWN_TABLES)[number];

export const SHORT_OUTCOMES = ["Crit fail", "Failure", "Partial", "Success", "Critical"];
