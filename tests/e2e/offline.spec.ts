import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { serve } from "../../tools/static-server.ts";
import { test as base, expect, SAMPLE } from "./support/fixtures.ts";
import { Player } from "./support/player.ts";

const test = base.extend({
  /** A copy of the build at a site's root. It drops requests that match `cut`, and counts them in `dropped`. */
  site: async ({}, use, testInfo) => {
    const build = testInfo.outputPath("build");
    cpSync("dist", build, { recursive: true });
    const edit = (file, from, to) =>
      writeFileSync(`${build}/${file}`, readFileSync(`${build}/${file}`, "utf8").replaceAll(from, to));
    const site = { build, edit, cut: undefined, dropped: 0 };
    /** Publishes a build whose page can be told from this one's. */
    site.release = () => {
      edit("index.html", "<html ", "<html data-next ");
      edit("sw.js", /\b[0-9a-f]{32}\b/g, "next");
    };
    const cuts = (file) => !!site.cut?.test(file) && !!++site.dropped;
    await use(Object.assign(site, await serve(build, { folder: "/", cuts })));
    await site.stop();
  },
});

/** Only the service worker asks for this file, until a solo game starts. */
const A_LATE_FILE = /^solver/;

const resume = ({ page }) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const reconnect = ({ page }) => page.evaluate(() => dispatchEvent(new Event("online")));
const clearCaches = ({ page }) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const readyToast = ({ page }) => page.getByText("Ready offline", { exact: true });
const isUpdated = ({ page }) => page.locator("html[data-next]");

async function expectToOpenOffline(player, site) {
  await site.stop();
  await player.page.goto("about:blank");
  await player.open("murky");
  await player.tap("New game");
  await expect(player.page.getByRole("region", { name: "Win chance" })).toHaveText(/\d%$/, { timeout: 60_000 });
}

/** Holds the app's waits between tries in `waits`, for the test to end. Only those resolve a promise directly. */
function holdWaits() {
  const real = setTimeout;
  globalThis.waits = [];
  globalThis.setTimeout = (end, ms, ...rest) =>
    ms >= 2000 && end.toString().includes("[native code]") ? waits.push({ end, ms }) : real(end, ms, ...rest);
}
const waitsOf = ({ page }) => page.evaluate(() => waits.map(({ ms }) => ms));

test.describe("when the browser has dropped the app's files", () => {
  test("the next launch fetches them again", async ({ player, site }) => {
    await player.readyOffline();
    await clearCaches(player);
    await player.page.reload();
    await expect(readyToast(player)).toBeVisible();
    await expectToOpenOffline(player, site);
  });

  test("one missing file is not called ready, and is fetched on reconnecting", async ({ player, site }) => {
    await player.open("settings");
    await expect(player.main).toContainText("Ready offline.");
    await player.tab("Tray");
    site.cut = A_LATE_FILE;
    await player.page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete((await cache.keys()).find(({ url }) => url.includes("/solver")));
    });
    await player.open("settings");
    await expect(player.main).toContainText("Not ready offline.");
    site.cut = undefined;
    await reconnect(player);
    await expect(player.main).toContainText("Ready offline.");
    await expectToOpenOffline(player, site);
  });

  test("a newer build's page is not stored beside the old scripts", async ({ context, join, site }) => {
    await context.addInitScript(holdWaits);
    const player = await (await join(context)).open("settings");
    await expect(player.main).toContainText("Ready offline.");
    const script = readdirSync(site.build).find((file) => file.startsWith("index-"));
    cpSync(`${site.build}/${script}`, `${site.build}/index-nextnext.js`);
    for (const file of ["index.html", "sw.js"]) site.edit(file, script, "index-nextnext.js");
    site.release();
    await clearCaches(player);
    await resume(player);
    await expect.poll(() => waitsOf(player)).toContain(2000);
    await expect(player.button("Update now")).toBeVisible();
    await expect(player.main).toContainText("Not ready offline.");
  });
});

test.describe("a failed first download", () => {
  for (const [what, cut] of Object.entries({
    "a file": A_LATE_FILE,
    "the worker": /^sw\.js/,
    "the services": /^screens/,
  })) {
    test(`of ${what} is tried again unasked`, async ({ context, join, site }) => {
      await context.addInitScript(holdWaits);
      site.cut = cut;
      const player = await (await join(context)).open();
      await expect.poll(() => waitsOf(player)).toEqual([2000]);
      site.cut = undefined;
      await player.page.evaluate(() => waits[0].end());
      await expect(readyToast(player)).toBeVisible();
      await expectToOpenOffline(player, site);
    });
  }

  for (const wake of [resume, reconnect]) {
    test(`is given up, and taken up again on ${wake.name}`, async ({ context, join, site }) => {
      await context.addInitScript(holdWaits);
      site.cut = A_LATE_FILE;
      const player = await (await join(context)).open("settings");
      for (let retry = 0; retry < 6; retry++) {
        await expect.poll(() => waitsOf(player)).toHaveLength(retry + 1);
        site.dropped = 0;
        await player.page.evaluate(() => waits.at(-1).end());
      }
      await expect.poll(() => site.dropped).toBeGreaterThan(0);
      await expect
        .poll(() => player.page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
        .toBe(true);
      await expect(player.main).toContainText("Not ready offline.");
      site.cut = undefined;
      await wake(player);
      await expect(player.main).toContainText("Ready offline.");
      expect((await waitsOf(player)).filter((ms) => ms > 2000)).toEqual([4000, 8000, 16_000, 32_000, 64_000]);
    });
  }

  test("of a screen does not break that screen", async ({ context, join, site }) => {
    site.cut = /^screens-.+js$/;
    const player = await (await join(context)).open();
    await player.page.waitForFunction(() => performance.getEntries().some(({ name }) => name.includes("/screens-")));
    site.cut = undefined;
    await player.tab("Murky");
    await expect(player.button("New game")).toBeVisible();
  });
});

test("once the files are stored, a launch tries nothing again, even offline", async ({ context, join, site }) => {
  await context.addInitScript(holdWaits);
  const player = await (await join(context)).open();
  await player.readyOffline();
  await expectToOpenOffline(player, site);
  await player.open("settings");
  await expect(player.main).toContainText("Ready offline.");
  expect(await waitsOf(player)).toEqual([]);
});

test("an update in mid-fight waits for each tab's player", async ({ context, join, site }) => {
  const [gm, other] = [await join(context), await join(context)];
  await gm.restore(SAMPLE);
  await gm.readyOffline();
  await Promise.all([gm.open(), other.open()]);
  site.release();

  await resume(gm);
  await expect(gm.page.getByText("An update is ready")).toBeVisible();
  await gm.change(/^Next turn/);
  await expect(isUpdated(gm)).toHaveCount(0);
  await gm.tap("Update now");
  await expect(isUpdated(gm)).toHaveCount(1);
  await expect(gm.main).toContainText("Bogeyman is up, in round 1");

  await expect(isUpdated(other)).toHaveCount(0);
  await other.change("Pass the turn");
  await other.tap("Update now");
  await expect(isUpdated(other)).toHaveCount(1);
  for (const player of [gm, other]) await expect(player.main).toContainText("Maya is up, in round 2");
  expect(await gm.page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("an update whose download is cut is still offered, and again after Later", async ({ context, join, site }) => {
  await context.addInitScript(holdWaits);
  const player = await (await join(context)).open();
  await expect(readyToast(player)).toBeVisible();
  await player.page.reload();
  await player.open("settings");
  await expect(player.main).toContainText("Ready offline.");
  await player.tab("Tray");
  site.release();
  site.cut = A_LATE_FILE;
  await resume(player);
  await expect.poll(() => waitsOf(player)).toEqual([2000]);
  site.cut = /./;
  await player.page.evaluate(() => waits[0].end());
  await expect.poll(() => waitsOf(player)).toEqual([2000, 4000]);
  site.cut = undefined;
  await player.page.evaluate(() => waits[1].end());
  await player.tap("Later");
  await expect(player.button("Update now")).toHaveCount(0);
  await player.tab("More");
  await expect(player.button("Update now")).toBeVisible();
  await player.open("settings");
  await player.tap("Update now");
  await expect(isUpdated(player)).toHaveCount(1);
});

test("at a site's root, the service worker answers only for the app", async ({ player, site }) => {
  mkdirSync(`${site.build}/blog`);
  for (const file of ["blog/index.html", "about.html"]) writeFileSync(`${site.build}/${file}`, "<h1>Not the app</h1>");
  await player.readyOffline();
  for (const address of ["blog/", "about.html"]) {
    await player.page.goto(site.url + address);
    await expect(player.page.getByRole("heading")).toHaveText("Not the app");
  }
  await site.stop();
  for (const address of ["", "index.html", "?from=mail#/"]) {
    await player.page.goto(site.url + address);
    await expect(player.button(/^Roll for/)).toBeVisible();
  }
});

test("on a host that reformats the page, it rolls, in its own colors, and works offline", async ({ page, site }) => {
  site.edit("index.html", /<(script|style)>/g, "<$1>\n  ");
  site.edit("index.html", "><", ">\n<");
  const player = await new Player(page, site.url).open();
  await player.tap(/^Roll for/);
  await expect(player.result).toContainText(/= \d+/);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(13, 19, 22)");
  await player.readyOffline();
  await expectToOpenOffline(player, site);
});
