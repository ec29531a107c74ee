/** An evening's play runs past midnight, so the log's days turn over at four in the morning. */
const DAY_STARTS_AT = 4;

/** The date, at midnight, of the evening that a moment belongs to. */
export function eveningOf(moment: number): number {
  const date = new Date(moment);
  if (date.getHours() < DAY_STARTS_AT) date.setDate(date.getDate() - 1);
  return date.setHours(0, 0, 0, 0);
}

/** Making a formatter is slow, so each is made once, when first needed. */
function formatter(options: Intl.DateTimeFormatOptions): (moment: number) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (moment) => {
    format ??= new Intl.DateTimeFormat(undefined, options);
    return format.format(moment);
  };
}

export const timeOf = formatter({ timeStyle: "short" });
export const dateOf = formatter({ dateStyle: "medium" });

/** Such as 2027-01-02, in the phone's own time zone. */
export const isoDateOf = (moment: number): string =>
  new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
