/** How a phone reaches a table. All that then passes between them is TinyBase's, but for `PING` and `RelayStatus`. */

export const SECRET_PATTERN = "[0-9a-f]{32}";

export interface Visit {
  /** The table's 128 bits, in hex. */
  secret: string;
  /** The same for every tab of one phone. */
  phone: string;
  format: number;
  /** `join` needs the table to be there. `play` also makes or refills it. `close` ends it for everyone. */
  purpose: "join" | "play" | "close";
}

/** `relay` is a ws: or wss: address that ends in a slash. */
export const visitUrl = (relay: string, { secret, phone, format, purpose }: Visit): string =>
  `${relay}table/${secret}?phone=${phone}&format=${format}&purpose=${purpose}`;

/** A phone sends this every `PING_MS` while it is awake, and is answered with a `RelayStatus`. */
export const PING = "ping";
export const PING_MS = 5000;

/** Sent as JSON: first of all on a new connection, in answer to each ping, and whenever a phone comes or goes. */
export interface RelayStatus {
  /** The relay's clock, by which every phone dates its changes. */
  now: number;
  /** Those heard from lately. */
  phones: string[];
  /** The app's address for other devices on the network, if the relay knows of one. */
  reachableAt?: string;
}

/** No TinyBase message starts so. */
export const isStatus = (message: string): boolean => message.startsWith("{");

/** The codes that a relay closes a connection with. */
export const REFUSALS = {
  noTable: 4000,
  closed: 4001,
  phoneIsOlder: 4002,
  phoneIsNewer: 4003,
  tableIsCrowded: 4004,
  relayIsFull: 4005,
  tableIsTooLarge: 4006,
  tooFast: 4007,
  tooLarge: 1009,
  malformed: 1007,
} as const;

export type RelayRefusal = keyof typeof REFUSALS;
