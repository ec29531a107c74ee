import { SECRET_PATTERN, type Visit } from "../../live/contact.ts";

const TABLE_PATH = new RegExp(`^[^?]*/table/(${SECRET_PATTERN})(\\?.*)?$`);
const PURPOSES: Visit["purpose"][] = ["join", "play", "close"];

export const secretIn = (url: string): string | undefined => TABLE_PATH.exec(url)?.[1];

/** The reverse of `visitUrl`. */
export function readVisit(url: string): Visit | undefined {
  const [, secret, search] = TABLE_PATH.exec(url) ?? [];
  const query = new URLSearchParams(search);
  const phone = query.get("phone")?.match(/^[\w-]{1,64}$/)?.[0];
  const format = query.get("format")?.match(/^\d{1,6}$/)?.[0];
  const purpose = PURPOSES.find((known) => known === query.get("purpose"));
  return secret && phone && format && purpose ? { secret, phone, format: Number(format), purpose } : undefined;
}
