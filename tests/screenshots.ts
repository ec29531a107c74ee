// Plays the sample campaign and photographs it for the README and the install prompt. The manifest states the sizes.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions, PHONE } from "../tools/browser.ts";
import { serve } from "../tools/static-server.ts";
import { move, newGame, throwDice } from "./e2e/support/county.ts";
import { loadDice, Player } from "./e2e/support/player.ts";
import { accept, host } from "./e2e/support/table.ts";

const FOLDER = "public/screenshots";
const TABLET = { width: 1024, height: 640 };
const SCALE = 2;

const browser = await chromium.launch(chromiumOptions());
const site = await serve("dist", { relay: {} });
mkdirSync(FOLDER, { recursive: true });

async function newPhone() {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: SCALE, reducedMotion: "reduce" });
  await page.addInitScript(loadDice);
  return new Player(page, site.url);
}

const player = await newPhone();
const { page } = player;

async function take(name, size = PHONE.viewport, phone = player) {
  const { page } = phone;
  const devtools = await page.context().newCDPSession(page);
  await page.setViewportSize(size);
  await page.locator(".toast p").waitFor({ state: "detached" });
  await page.mouse.move(0, 0);
  await phone.settled();
  // Playwright's own screenshots cannot be WebP.
  const clip = { x: 0, y: 0, ...size, scale: SCALE };
  const { data } = await devtools.send("Page.captureScreenshot", { format: "webp", quality: 82, clip });
  writeFileSync(`${FOLDER}/${name}.webp`, data, "base64");
  await page.setViewportSize(PHONE.viewport);
}

await player.restore(readFileSync("tests/fixtures/format-1/backup.json", "utf8"));
await player.open("campaigns");
await player.tap("Natural criticals", "switch");
await player.open("party");

await player.change("End the fight");
await take("party");

await player.open();
await player.tap("Maya");
await player.tap(/^Run/);
await player.tap(/^Sneaking/);
await player.roll(5, 4, 3, 5);
await take("tray");
await take("tray-wide", TABLET);

await player.open("town");
await take("town");

await player.open("murky");
await newGame(player, [6, 6, 6, 3]);
await move(player, "Search", [1, 1, 2]);
await move(player, /^Raise Spiritual/);
await move(player, "Search", [6, 6, 6]);
await throwDice(player, 6);
await page.locator('[aria-busy="false"]').waitFor();
await take("murky");

const [maya, dev, screen] = [await newPhone(), await newPhone(), await newPhone()];
const link = await host(player);
await accept(maya, link, "Maya");
await accept(dev, link, "Dev");
await accept(screen, link);
await screen.tap("Be the table screen", "link");
await player.tab("Tray");
await player.tap("Group roll");
await player.tap(/^Ask their phones/);
for (const [phone, faces] of [
  [maya, [6, 5, 1]],
  [dev, [2, 3]],
]) {
  await phone.dialog.waitFor();
  await phone.dice(...faces);
  await phone.tap(/^face fear \w/i);
}
await player.dialog.getByRole("listitem").nth(1).waitFor();
await take("called-roll");
await player.tap("Call it off");
await player.tab("Party");
await player.tap("Start a fight");
await player.change(/^Roll initiative/, [6, 6, 1, 2, 2, 5, 5, 1, 3, 3]);
await maya.button("Your turn").waitFor();
await maya.dialog.waitFor({ state: "detached" });
await maya.roll(6, 6, 2);
await screen.result.getByText("Maya attacked").waitFor();
await take("table-screen", TABLET, screen);

await browser.close();
await site.stop();
