import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { isSentFirst } from "../../tools/first-files.ts";
import { expect, test } from "./support/fixtures.ts";

test("installs from a sub-path, then plays offline after a restart", async ({ launch, join, site }) => {
  let browser = await launch();
  let player = await (await join(browser)).open();
  await expect(player.page.getByText("Ready offline")).toBeVisible();
  const devtools = await browser.newCDPSession(player.page);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await player.addCharacter("Sheriff Ott", "Adult");
  await player.addCharacter("Maya", "Child", "Sneaking");

  await site.stop();
  await browser.close();
  browser = await launch();
  player = await (await join(browser)).open();
  for (const name of ["Take damage", "Take damage", "Add fear"]) await player.change(name);
  await player.tap(/^Run/);
  await player.tap(/^Sneaking/);
  await player.roll(5, 4, 3, 5);
  await expect(player.result).toHaveText(/^Partial Success 5 \+ 4 \+ 3 − 5 \+ 2 = 9 A Success, if Maya were not Hurt/);
  await player.change("Add fear");
  await player.change(/^Undo/);
  await expect(player.message).toBeVisible();
  await expect(player.message).toHaveCount(0);
  const left = await player.main.ariaSnapshot();

  await browser.close();
  player = await (await join(await launch())).open();
  await expect(player.button("Attack")).toBeVisible();
  expect(await player.main.ariaSnapshot()).toBe(left);
  await expect(player.health).toHaveAttribute("aria-valuetext", "Hurt");
  await expect(player.fear).toHaveAttribute("aria-valuenow", "1");
  await expect(player.button(/^Run/)).toBeDisabled();
  await player.change(/^Undo: Maya rolled/);
  await expect(player.button(/^Run/)).toBeEnabled();
});

const gzipped = (files) => files.reduce((total, file) => total + gzipSync(readFileSync(`dist/${file}`)).length, 0);

test("the page and its one script can roll, within the byte budget", async ({ context, join }) => {
  const player = await join(context);
  await context.route(
    ({ pathname }) => !isSentFirst(pathname.split("/").pop() || "index.html"),
    (route) => route.abort(),
  );
  await player.open();
  await player.roll(6, 6);
  await expect(player.result).toContainText("Critical Success");
  expect(gzipped(readdirSync("dist").filter(isSentFirst))).toBeLessThanOrEqual(40_000);
});

test("everything but pictures, licenses and the live table is precached, within its budget", async ({ player }) => {
  await player.readyOffline();
  const cached = await player.precached();
  const shipped = readdirSync("dist").filter((file) => /^(?!live-).*\.(?!png|txt)\w+$/.test(file));
  expect([...cached, "sw.js"].sort()).toEqual(shipped.sort());
  expect(gzipped(shipped)).toBeLessThanOrEqual(210_000);
});

test("the page's policy stops a script that is not the app's", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.getByRole("button", { name: /^Roll for/ })).toBeVisible();
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("script"), { text: "intruded = true" })),
  );
  expect(await page.evaluate(() => globalThis.intruded)).toBeUndefined();
});

test("every picture in the manifest is there, at its stated size", async ({ player }) => {
  const { icons, screenshots } = JSON.parse(readFileSync("dist/manifest.webmanifest", "utf8"));
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const found = await player.page.evaluate(async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    expect(found, src).toBe(sizes);
  }
});

test("the install button takes up the browser's offer", async ({ player }) => {
  await player.page.evaluate(() => {
    const prompt = async () => Object.assign(globalThis, { prompted: true });
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await player.tab("More");
  await player.tap("Install Porchlight");
  expect(await player.page.evaluate(() => globalThis.prompted)).toBe(true);
});

test("over plain http it plays, and says why it cannot install", async ({ launch, join, site }) => {
  const browser = await launch(["--host-resolver-rules=MAP porch.test 127.0.0.1", "--no-proxy-server"]);
  const player = await (await join(browser, site.url.replace("127.0.0.1", "porch.test"))).open();
  await player.addCharacter("Maya");
  await player.roll(3, 4);
  await player.tab("More");
  await expect(player.main).toContainText("came over plain http");
});

test("the screen is kept awake in play, and again after a pause", async ({ context, join }) => {
  await context.addInitScript(() => {
    globalThis.locks = { taken: 0, held: 0 };
    navigator.wakeLock.request = async () => {
      Object.assign(locks, { taken: locks.taken + 1, held: locks.held + 1 });
      return { release: () => locks.held-- };
    };
  });
  const player = await (await join(context)).open();
  const locks = () => player.page.evaluate(() => globalThis.locks);
  await expect.poll(locks).toEqual({ taken: 1, held: 1 });
  await player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(locks).toEqual({ taken: 2, held: 1 });
  await player.tab("More");
  await expect.poll(locks).toEqual({ taken: 2, held: 0 });
});
