// The service worker. Workbox's own cannot say whether its cache is whole, and refills it only from files with
// integrity hashes, which a host that reformats the page would break.
import type { WorkerRequest } from "./worker-request.ts";
import type { WorkerScope } from "./worker-scope.ts";

declare const self: WorkerScope;

const { scope } = self.registration;
const FILES = self.__WB_MANIFEST;
const PAGE = "index.html";
const PAGE_SCRIPT = FILES.find(({ url }) => /^index-.+\.js$/.test(url))?.url;
/** The live table's files are kept only by a phone that has used them. */
const LIVE_FILE = /^live-[\w-]+\.(js|css)$/;
/** One for each build and folder. It ends with the folder, as the caches of earlier releases do. */
const CACHE = `porchlight-${FILES.map(({ revision }) => revision).join("")}-${scope}`;

async function isStored(): Promise<boolean> {
  const stored = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  return FILES.every(({ url }) => stored.includes(scope + url));
}

async function store(): Promise<void> {
  const page = await fetch(PAGE, { cache: "reload" });
  const html = await page.text();
  if (!PAGE_SCRIPT || !html.includes(PAGE_SCRIPT)) throw new Error("The host's page is not this build's");
  const cache = await caches.open(CACHE);
  const others = FILES.filter(({ url }) => url !== PAGE);
  await cache.addAll(others.map(({ url, revision }) => new Request(url, { cache: revision ? "reload" : "default" })));
  // Last, so that a stored page has its scripts. A copy, since a redirected response may not answer a navigation.
  await cache.put(PAGE, new Response(html, page));
}

async function fetchAndKeep(request: Request): Promise<Response> {
  const response = await fetch(request);
  // Some hosts answer for a missing file with their front page.
  if (response.ok && !response.headers.get("Content-Type")?.includes("html")) {
    await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
  }
  return response;
}

async function dropOtherBuilds(): Promise<void> {
  for (const name of await caches.keys()) if (name !== CACHE && name.endsWith(scope)) await caches.delete(name);
}

async function answer({ type }: WorkerRequest): Promise<boolean> {
  if (type === "SKIP_WAITING") await self.skipWaiting();
  if (type === "REFILL") await store();
  return isStored();
}

self.addEventListener("install", (event) => event.waitUntil(store()));

self.addEventListener("activate", (event) => event.waitUntil(Promise.all([dropOtherBuilds(), self.clients.claim()])));

self.addEventListener("message", (event) => {
  const reply = (isWhole: boolean): void => event.ports[0]?.postMessage(isWhole);
  event.waitUntil(answer(event.data).then(reply, () => reply(false)));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname === scope ? scope + PAGE : origin + pathname;
  const isLive = address.startsWith(scope) && LIVE_FILE.test(address.slice(scope.length));
  // Whatever else is under the app's folder is the host's to answer.
  if (event.request.method !== "GET" || !(isLive || FILES.some(({ url }) => scope + url === address))) return;
  const stored = caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? (isLive ? fetchAndKeep : fetch)(event.request)));
});
