import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import type { Visit } from "../../live/contact.ts";
import { RELAY_LIMITS, type RelayLimits } from "./limits.ts";
import { refuse } from "./socket.ts";
import { Table } from "./table.ts";
import { isTableUrl, readVisit } from "./visit.ts";

export interface RelayOptions {
  limits?: Partial<RelayLimits>;
  /** The app's address for other devices on the network. */
  reachableAt?: string;
}

/** Answers the server's WebSocket upgrades at `table/SECRET`, in any folder. Tables are kept in memory. */
export function attachRelay(server: Server, options: RelayOptions = {}): { stop(): Promise<void> } {
  const limits = { ...RELAY_LIMITS, ...options.limits };
  const tables = new Map<string, Table>();
  // The synchronizer finishes with a message in microtasks, so each gets a turn of its own, as in a browser.
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.messageBytes,
    allowSynchronousEvents: false,
  });

  function makeTable({ secret, format }: Visit): Table {
    let forgetting: NodeJS.Timeout | undefined;
    const table = new Table(format, {
      limits,
      reachableAt: options.reachableAt,
      onChange() {
        clearTimeout(forgetting);
        if (table.isIdle) forgetting = setTimeout(() => tables.delete(secret), limits.idleMs).unref();
      },
    });
    tables.set(secret, table);
    return table;
  }

  function welcome(socket: WebSocket, visit: Visit | undefined): void {
    // `ws` closes a socket that breaks the protocol, and would also throw if nothing listened.
    socket.on("error", () => {});
    const table = visit && tables.get(visit.secret);
    if (!visit) refuse(socket, "malformed");
    else if (table) table.admit(socket, visit);
    else if (visit.purpose === "join") refuse(socket, "noTable");
    else if (tables.size >= limits.tables) refuse(socket, "relayIsFull");
    else makeTable(visit).admit(socket, visit);
  }

  function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { url = "" } = request;
    if (isTableUrl(url)) sockets.handleUpgrade(request, stream, head, (socket) => welcome(socket, readVisit(url)));
    else stream.destroy();
  }

  server.on("upgrade", upgrade);
  return {
    stop: () =>
      new Promise((resolve) => {
        server.off("upgrade", upgrade);
        sockets.close(() => resolve());
        for (const socket of sockets.clients) socket.terminate();
        tables.clear();
      }),
  };
}
