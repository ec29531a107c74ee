// Plays the sample campaign and photographs it for the README and the install prompt. The manifest states the sizes.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions, PHONE } from "../tools/browser.ts";
import { serve } from "../tools/static-server.ts";
import { move, newGame, throwDice } from "./e2e/support/county.ts";
import { loadDice, Player } from "./e2e/support/player.ts";

const FOLDER = "public/screenshots";
const TABLET = { width: 1024, height: 640 };
const SCALE = 2;

const browser = await chromium.launch(chromiumOptions());
const site = await serve();
const page = await browser.newPage({ ...PHONE, deviceScaleFactor: SCALE, reducedMotion: "reduce" });
await page.addInitScript(loadDice);
const devtools = await page.context().newCDPSession(page);
const player = new Player(page, site.url);
mkdirSync(FOLDER, { recursive: true });

async function take(name, size = PHONE.viewport) {
  await page.setViewportSize(size);
  await page.locator(".toast p").waitFor({ state: "detached" });
  await page.mouse.move(0, 0);
  await player.settled();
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

await browser.close();
await site.stop();
