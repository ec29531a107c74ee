import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { loadDice, Player } from "../tests/e2e/support/player.ts";
import { chromiumOptions, PHONE } from "../tools/browser.ts";
import { serve } from "../tools/static-server.ts";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
/** Lets a browser that has just started finish its own start-up first. */
const BROWSER_START_MS = 1200;

const scratch = mkdtempSync(join(tmpdir(), "porchlight-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, "_"));

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Serves a copy of the folder gzipped, and tells each file's size that way. */
export async function host(folder, options) {
  const copy = newFolder();
  cpSync(folder, copy, { recursive: true });
  const sizes = {};
  for (const file of readdirSync(copy).filter((name) => /\.(?!png|webp)\w+$/.test(name))) {
    const packed = gzipSync(readFileSync(join(copy, file)));
    writeFileSync(join(copy, `${file}.gz`), packed);
    sizes[file] = packed.length;
  }
  return { ...(await serve(copy, options)), sizes };
}

/** A freshly started browser on `profile`, slowed to a cheap phone. */
export async function startPhone(
  url,
  profile = newFolder(),
  { slowNetwork = false, throttle = 4, motion = "reduce" } = {},
) {
  const context = await chromium.launchPersistentContext(profile, {
    ...chromiumOptions(),
    ...PHONE,
    reducedMotion: motion,
  });
  const [page] = context.pages();
  await page.addInitScript({ path: "bench/probe.js" });
  const devtools = await context.newCDPSession(page);
  const slowBy = (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
  if (slowNetwork) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  }
  await pause(BROWSER_START_MS);
  await slowBy(throttle);
  return {
    context,
    page,
    devtools,
    slowBy,
    player: new Player(page, url),
    close: () => context.close(),
    loadDice: () => page.evaluate(loadDice),

    async launch() {
      await page.goto(url, { waitUntil: "commit" });
      // Asking sooner would make the page run the driver's code in the middle of its launch.
      await pause(1300);
      return page.evaluate("canRoll");
    },

    /** Milliseconds from a finger landing on `target` until `selector` is on screen. */
    async timeTap(target, selector, arm = `timeNext("pointerdown", ${JSON.stringify(selector)})`) {
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      await page.evaluate(arm);
      // Longer than a double tap, and never in step with the frames.
      await pause(400 + Math.random() * 17);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await pause(150);
      return page.evaluate("timing");
    },

    async heap() {
      await devtools.send("HeapProfiler.collectGarbage");
      return (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
    },
  };
}
