import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { build } from "vite";
import type { RelayLimits } from "../../../src/server/relay/limits.ts";
import type { Site } from "../../../tools/static-server.ts";

const FOLDER = resolve("cloudflare");
const config = JSON.parse(readFileSync(resolve(FOLDER, "wrangler.json"), "utf8"));

/** Vite bundles it, since Wrangler's command line would look for updates on the network. */
async function bundle(): Promise<string> {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true, target: "webworker" },
    build: { ssr: resolve(FOLDER, config.main), write: false, rolldownOptions: { external: ["cloudflare:workers"] } },
  });
  return output[0].code;
}

let script: Promise<string> | undefined;

interface WorkerOptions {
  limits?: Partial<RelayLimits>;
  /** A folder to keep the tables in. Without one, the Worker starts empty. */
  storage?: string;
}

/** Runs the Worker that wrangler.json describes on loopback, serving `dist/` and the relay. */
export async function startWorker(port = 0, { limits = {}, storage }: WorkerOptions = {}): Promise<Site> {
  const { Miniflare } = createRequire(resolve(FOLDER, "package.json"))("miniflare");
  script ??= bundle();
  const miniflare = new Miniflare({
    host: "127.0.0.1",
    port,
    // Or it would fetch its details from Cloudflare.
    cf: false,
    modules: true,
    script: await script,
    compatibilityDate: config.compatibility_date,
    assets: { directory: resolve(FOLDER, config.assets.directory), routerConfig: { has_user_worker: true } },
    durableObjects: Object.fromEntries(
      config.durable_objects.bindings.map(({ name, class_name }) => [name, { className: class_name, useSQLite: true }]),
    ),
    durableObjectsPersist: storage,
    bindings: { LIMITS: limits },
  });
  let stopped: Promise<void> | undefined;
  return { url: (await miniflare.ready).href, stop: () => (stopped ??= miniflare.dispose()) };
}
