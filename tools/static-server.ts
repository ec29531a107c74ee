import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { attachRelay, type RelayOptions } from "../src/server/relay/node.ts";

interface SiteOptions {
  folder?: string;
  port?: number;
  /** Without this the site is a static host. */
  relay?: RelayOptions;
  /** Is told each file that is asked for, and answers whether to drop the connection instead. */
  cuts?(file: string): boolean;
}

export interface Site {
  url: string;
  stop(): Promise<void>;
}

/** Serves a build from a sub-path on loopback. Nothing is cacheable, so only the service worker can make it work offline. */
export async function serve(
  directory = "dist",
  { folder = "/games/porchlight/", port = 0, relay, cuts }: SiteOptions = {},
): Promise<Site> {
  const files = sirv(directory, {
    dev: true,
    gzip: true,
    setHeaders: (response) => response.setHeader("Cache-Control", "no-store"),
  });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(folder)) return void response.writeHead(404).end();
    request.url = request.url.slice(folder.length - 1);
    if (cuts?.(request.url.slice(1))) response.destroy();
    else files(request, response);
  });
  const attached = relay && attachRelay(server, relay);
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`,
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await Promise.all([closed, attached?.stop()]);
    },
  };
}
