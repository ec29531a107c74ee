#!/usr/bin/env node
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { isEveryAddress, isLoopback, reachableHosts, urlOf } from "./addresses.ts";
import { directions } from "./directions.ts";
import { filesOf } from "./files.ts";
import { attachRelay } from "./relay/node.ts";

const USAGE = `Usage: porchlight [--port 4173] [--host 127.0.0.1]

Serves the Porchlight app, and the relay for its live table.
  --port  The port to listen on; 0 picks a free one. Browsers keep data per port, so stay with one.
  --host  The address to listen on. 0.0.0.0 lets other devices on your network in.`;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readOptions(): { port: string; host: string; help?: boolean } {
  try {
    return parseArgs({
      options: {
        port: { type: "string", default: "4173" },
        host: { type: "string", default: "127.0.0.1" },
        help: { type: "boolean", short: "h" },
      },
    }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${USAGE}`);
  }
}

function serve(port: string, host: string): void {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) fail(`--port takes a number from 0 to 65535, not "${port}".`);
  // Node would take an empty host to mean every address.
  if (!host) fail("--host needs an address.");
  const server = createServer(filesOf(fileURLToPath(new URL("../dist", import.meta.url))));
  server.on("error", ({ code, message }: NodeJS.ErrnoException) =>
    fail(
      code === "EADDRINUSE"
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen on ${host}: ${message}`,
    ),
  );
  server.listen(Number(port), host, () => {
    const bound = server.address() as AddressInfo;
    const reachable = reachableHosts(bound.address, networkInterfaces()).map((name) => urlOf(name, bound.port));
    attachRelay(server, { reachableAt: reachable[0] });
    // Browsers refuse to open the address that means every address.
    const local = isEveryAddress(host) ? "127.0.0.1" : host;
    console.log(`Porchlight is at ${urlOf(local, bound.port)}`);
    console.log(isLoopback(bound.address) ? "To let phones in, add --host 0.0.0.0" : directions(reachable));
  });
}

const { port, host, help } = readOptions();
if (help) console.log(USAGE);
else serve(port, host);
