import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { networkTo } from "../tests/e2e/support/network.ts";
import { Player } from "../tests/e2e/support/player.ts";
import { chromiumOptions, PHONE } from "../tools/browser.ts";
import { interleaved } from "./launching.ts";
import { host, median, newFolder, startPhone } from "./phone.ts";

const OTHER_PHONES = 6;

const connected = ({ page }) => page.locator(".live-bar.in-step").waitFor();

/** Returns the invite link, with a new character on the tray. */
async function hostTable(gm) {
  await gm.open();
  await gm.addCharacter("Zed");
  await gm.tab("Party");
  await gm.tap(/^Host/);
  const link = await gm.field("Invite link").inputValue();
  await gm.tab("Tray");
  await connected(gm);
  return link;
}

/** The page's own clocks start at different moments, so these times are counted from 1970. */
const armFor = ({ page }, isThere) =>
  page.evaluate(`void (globalThis.shownAt = whenShown(() => ${isThere}).then((at) => performance.timeOrigin + at))`);

const summary = (times) => `${Math.round(median(times))} (${Math.round(Math.max(...times))})`;

/** Seven phones in one browser. None is slowed, since they already share this machine's cores. */
export async function timeTable(rounds, backup) {
  const site = await host("dist", { relay: {} });
  const browser = await chromium.launch(chromiumOptions());
  async function newPhone() {
    const network = await networkTo(site.url);
    const page = await browser.newPage({ ...PHONE, reducedMotion: "reduce" });
    await page.addInitScript({ path: "bench/probe.js" });
    return Object.assign(new Player(page, network.url), { network });
  }
  const gm = await newPhone();
  gm.page.setDefaultTimeout(120_000);
  await gm.open("settings");
  await gm.page.getByLabel("Import backup").setInputFiles(backup);
  await gm.dialog.waitFor();
  await gm.tap(/^Restore/);
  await gm.message.filter({ hasText: "The backup is restored" }).waitFor();
  await gm.settled();
  const link = await hostTable(gm);

  const [others, joins, taps, wakes] = [[], [], [], []];
  while (others.length < OTHER_PHONES) {
    const phone = await newPhone();
    await phone.page.goto(phone.network.linkTo(link));
    await phone.readyOffline();
    await phone.page.evaluate('timeNext("pointerdown", ".character")');
    await phone.tap(/^Join/);
    joins.push(await phone.page.evaluate("timing"));
    await phone.tab("Tray");
    await connected(phone);
    others.push(phone);
  }

  const NEWS = 'document.querySelector(".live-bar p b")';
  async function roll(watching) {
    for (const phone of watching) {
      await phone.page.evaluate(`globalThis.old = ${NEWS}`);
      await armFor(phone, `${NEWS} && ${NEWS} !== old`);
    }
    await gm.page.evaluate(
      'void (globalThis.tappedAt = nextInput("pointerdown").then((at) => performance.timeOrigin + at))',
    );
    const { x, y, width, height } = await gm.button("Face fear").boundingBox();
    await pause(600 + Math.random() * 17);
    await gm.page.touchscreen.tap(x + width / 2, y + height / 2);
    await pause(300);
  }
  await gm.seat("Zed");
  for (let round = 0; round < rounds; round++) {
    await roll(others);
    const shown = await Promise.all(others.map(({ page }) => page.evaluate("shownAt")));
    taps.push(Math.max(...shown) - (await gm.page.evaluate("tappedAt")));
  }
  for (let round = 0; round < rounds; round++) {
    const sleeper = others[round % OTHER_PHONES];
    sleeper.network.hang();
    await roll([sleeper]);
    sleeper.network.mend();
    const wokeAt = await sleeper.page.evaluate(() => {
      const now = performance.timeOrigin + performance.now();
      document.dispatchEvent(new Event("visibilitychange"));
      return now;
    });
    wakes.push((await sleeper.page.evaluate("shownAt")) - wokeAt);
  }
  await browser.close();
  for (const { network } of [gm, ...others]) await network.stop();
  await site.stop();
  return {
    "A tap until six other phones show it": summary(taps),
    "Waking until caught up": summary(wakes),
    "Join until the characters show": summary(joins),
  };
}

/** The first roll after a launch, on a slowed phone. Each subject has the same campaign. */
export async function timeOwnTaps(rounds) {
  const site = await host("dist", { relay: {} });
  const subjects = {};
  for (const name of ["alone", "joined", "hanging"]) {
    const [network, profile] = [await networkTo(site.url), newFolder()];
    const { player, close } = await startPhone(network.url, profile, { throttle: 1 });
    if (name === "alone") await (await player.open()).addCharacter("Zed");
    else await hostTable(player);
    await player.readyOffline();
    await close();
    subjects[name] = { name, network, profile };
  }
  const figures = await interleaved(rounds, subjects, async ({ name, network, profile }) => {
    const phone = await startPhone(network.url, profile);
    await phone.launch();
    if (name !== "alone") await connected(phone);
    await pause(1000);
    if (name === "hanging") network.hang();
    const time = await phone.timeTap(phone.page.locator("button.big"), "[role=status] .verdict");
    await phone.close();
    network.mend();
    return { tap: [time] };
  });
  for (const { network } of Object.values(subjects)) await network.stop();
  await site.stop();
  return figures.tap;
}
