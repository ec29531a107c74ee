import { PING_MS } from "../../live/contact.ts";

const MB = 1024 * 1024;

/** What both relays allow. A full evening for six phones is under 1 MB, at a few messages a second. */
export const RELAY_LIMITS = {
  messageBytes: 8 * MB,
  tableBytes: 8 * MB,
  /** For one connection. */
  messagesInTenSeconds: 1000,
  bytesInTenSeconds: 32 * MB,
  connectionsAtTable: 32,
  tables: 1000,
  /** A connection that says nothing for this long is dropped. */
  silenceMs: 4 * PING_MS,
  /** A table that nobody is connected to is forgotten after this long. */
  idleMs: 14 * 24 * 60 * 60 * 1000,
};

export type RelayLimits = typeof RELAY_LIMITS;
