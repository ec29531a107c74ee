/** The game comes in threes: a stat's index also picks its class, the status it risks and the mark it can deal. */
export type Stat = 0 | 1 | 2;
export const PHYSICAL = 0;
export const MENTAL = 1;
export const SPIRITUAL = 2;
export const STATS: readonly Stat[] = [PHYSICAL, MENTAL, SPIRITUAL];

export const STAT_NAMES = ["Physical", "Mental", "Spiritual"] as const;
export const CLASS_NAMES = ["Hunter", "Professor", "Alienist"] as const;
export const STATUS_NAMES = ["Wounded", "Traumatized", "Horrified"] as const;
export const MARK_NAMES = ["Beaten", "Outsmarted", "Dominated"] as const;

/** What a Conflict roll is measured against. A stat this high beats it with any die, so more changes nothing. */
export const CREATURE_STRENGTH = 11;

export interface Investigator {
  readonly gentler: boolean;
  /** 0 until rolled. */
  readonly stats: readonly [number, number, number];
  /** Null until rolled. */
  readonly classStat: Stat | null;
  /** One bit per stat; read it with `holds`. */
  readonly statuses: number;
  readonly postOffice: "unvisited" | "visited" | "collected";
  readonly giftTaken: boolean;
}

export const blankInvestigator = (gentler: boolean): Investigator => ({
  gentler,
  stats: [0, 0, 0],
  classStat: null,
  statuses: 0,
  postOffice: "unvisited",
  giftTaken: false,
});

export const holds = (investigator: Investigator, status: Stat): boolean =>
  (investigator.statuses & (1 << status)) !== 0;

export type Draft = { -readonly [Field in keyof Investigator]: Investigator[Field] };

/** Spelled out because the solver copies a million investigators, and object spread is several times slower. */
export const draftOf = ({ gentler, stats, classStat, statuses, postOffice, giftTaken }: Investigator): Draft => ({
  gentler,
  stats,
  classStat,
  statuses,
  postOffice,
  giftTaken,
});
