const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** An evening's play runs past midnight, so the log's days turn over at four in the morning. */
const EVENING_ENDS = 4 * 60 * MINUTE;

/** A moment, and how many minutes the phone was ahead of UTC then. Without that, it is read in the phone's zone now. */
export interface Moment {
  at: number;
  zone?: number;
}

/** What the phone's clock showed, as if in UTC. A formatter keeps the zone that it was made in, so none is used. */
const wallClock = ({ at, zone = -new Date(at).getTimezoneOffset() }: Moment): number => at + zone * MINUTE;

/** The start of the day that a moment's evening belongs to. */
export const eveningOf = (moment: Moment): Moment => ({
  at: Math.floor((wallClock(moment) - EVENING_ENDS) / DAY) * DAY,
  zone: 0,
});

/** Making a formatter is slow, so each is made once, when first needed. */
function formatter(options: Intl.DateTimeFormatOptions): (moment: Moment | number) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (moment) => {
    format ??= new Intl.DateTimeFormat(undefined, { ...options, timeZone: "UTC" });
    return format.format(wallClock(typeof moment === "number" ? { at: moment } : moment));
  };
}

export const timeOf = formatter({ timeStyle: "short" });
export const dateOf = formatter({ dateStyle: "medium" });

/** Such as 2027-01-02. */
export const isoDateOf = (moment: Moment): string => new Date(wallClock(moment)).toISOString().slice(0, 10);
