import { test } from "@playwright/test";
import { serve } from "../../../tools/static-server.ts";

/** A `test` that is given a served build, as `site`, and a new browser open at it, as `engineBrowser`. */
export const testIn = (launch) =>
  test.extend({
    site: async ({}, use) => {
      const site = await serve("dist", { relay: {} });
      await use(site);
      await site.stop();
    },
    engineBrowser: async ({ site }, use) => {
      const browser = await launch();
      try {
        console.log(`Testing ${browser.version}`);
        await browser.goto(site.url);
        await use(browser);
      } finally {
        await browser.close();
      }
    },
  });
