import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { RELAY_LIMITS, type RelayLimits } from "./limits.ts";
import { TablesInMemory } from "./tables-in-memory.ts";
import { secretIn } from "./visit.ts";
import { welcome } from "./welcome.ts";

export interface RelayOptions {
  limits?: Partial<RelayLimits>;
  /** The app's address for other devices on the network. */
  reachableAt?: string;
}

/** Answers the server's WebSocket upgrades at `table/SECRET`, in any folder. Tables are kept in memory. */
export function attachRelay(server: Server, options: RelayOptions = {}): { stop(): Promise<void> } {
  const limits = { ...RELAY_LIMITS, ...options.limits };
  const tables = new TablesInMemory({ limits, reachableAt: options.reachableAt });
  // The synchronizer finishes with a message in microtasks, so each gets a turn of its own, as in a browser.
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.messageBytes,
    allowSynchronousEvents: false,
  });

  function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const { url = "" } = request;
    if (!secretIn(url)) return void stream.destroy();
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // `ws` closes a socket that breaks the protocol, and would also throw if nothing listened.
      socket.on("error", () => {});
      void welcome(socket, url, tables);
    });
  }

  server.on("upgrade", upgrade);
  return {
    stop: () =>
      new Promise((resolve) => {
        server.off("upgrade", upgrade);
        sockets.close(() => resolve());
        for (const socket of sockets.clients) socket.terminate();
      }),
  };
}
