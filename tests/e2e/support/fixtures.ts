import { readFileSync } from "node:fs";
import { test as base, chromium, expect } from "@playwright/test";
import { chromiumOptions, PHONE } from "../../../tools/browser.ts";
import { serve } from "../../../tools/static-server.ts";
import { loadDice, Player, watchRewinds } from "./player.ts";

export { expect };

/** Maya, Dev, Sheriff Ott and a Bogeyman in mid-fight, with a town and some solo games. */
export const SAMPLE = readFileSync("tests/fixtures/format-1/backup.json", "utf8");

/** Ends the browser as a phone that is short of memory does, with no chance to tidy up. */
export async function kill(browser) {
  const devtools = await browser.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const closed = browser.waitForEvent("close");
  process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;
}

export const test = base.extend({
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },

  /** Opens a tab in a context. Any uncaught error or breach of the Content-Security-Policy fails the test. */
  join: async ({ site }, use) => {
    const errors = [];
    await use(async (context, url = site.url) => {
      const page = await context.newPage();
      await page.addInitScript(loadDice);
      await page.addInitScript(watchRewinds);
      page.on("pageerror", ({ message }) => errors.push(message));
      page.on(
        "console",
        (message) => message.text().includes("Content Security Policy") && errors.push(message.text()),
      );
      return new Player(page, url);
    });
    expect(errors).toEqual([]);
  },

  player: async ({ context, join }, use) => use(await (await join(context)).open()),

  /** A second phone, with storage of its own. */
  friend: async ({ browser, join }, use) => {
    const context = await browser.newContext();
    await use(await (await join(context)).open());
    await context.close();
  },

  /** Starts a real browser on one profile, as often as the test likes. */
  launch: async ({}, use, testInfo) => {
    const started = [];
    await use(async (args = []) => {
      const options = { ...chromiumOptions(), ...PHONE, viewport: { width: 360, height: 640 }, args };
      started.push(await chromium.launchPersistentContext(testInfo.outputPath("profile"), options));
      return started.at(-1);
    });
    await Promise.all(started.map((context) => context.close()));
  },
});
