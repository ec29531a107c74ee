import type { Bookkeeping } from "./bookkeeping.ts";

const TABS_REMEMBERED = 20;

/** Which tab gave a command, its number among that tab's commands, and when. */
export interface Stamp {
  tab: string;
  number: number;
  at: number;
  zone: number;
}

export const idOf = ({ tab, number }: Stamp): string => `${tab}-${number}`;

/** A save can be stored and still be reported as failed, so each command checks this first. */
export const isAlreadyStored = ({ applied }: Bookkeeping, { tab, number }: Stamp): boolean =>
  applied.some((last) => last.tab === tab && last.number >= number);

export const withStamp = (bookkeeping: Bookkeeping, { tab, number, at }: Stamp): Bookkeeping => ({
  ...bookkeeping,
  changedAt: at,
  applied: [{ tab, number }, ...bookkeeping.applied.filter((last) => last.tab !== tab).slice(0, TABS_REMEMBERED)],
});

export interface Clock {
  now(): number;
  /** How many minutes the phone is ahead of UTC at that moment. */
  zoneAt(moment: number): number;
}
