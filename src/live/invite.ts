import { demand } from "../campaign/change.ts";
import { rollDie } from "../dice/roll.ts";
import { SECRET_PATTERN } from "./contact.ts";

export interface Invite {
  /** A ws: or wss: address that ends in a slash. */
  relay: string;
  secret: string;
}

export const newSecret = (): string => Array.from({ length: 32 }, () => (rollDie(16) - 1).toString(16)).join("");

/** What follows `#/` in an invite link. */
export const invitePath = ({ relay, secret }: Invite): string => `table/join/${relay.replace("://", "/")}${secret}`;

const INVITE_PATH = new RegExp(`^table/join/(wss?)/([^\\s?#@]+/)(${SECRET_PATTERN})(?!\\w)`);

export function inviteIn(path: string): Invite {
  const [, scheme, place, secret] = INVITE_PATH.exec(path.replace(/%5B/i, "[").replace(/%5D/i, "]")) ?? [];
  const relay = `${scheme}://${place}`;
  demand(secret && isAddress(relay), "That invite is cut short or damaged. Ask the GM to send it again.");
  return { relay: new URL(relay).href, secret };
}

function isAddress(text: string): boolean {
  try {
    return !!new URL(text);
  } catch {
    return false;
  }
}
