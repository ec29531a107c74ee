import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

interface SiteOptions {
  folder?: string;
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
  { folder = "/games/porchlight/", cuts }: SiteOptions = {},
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
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`,
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
