import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { seedOfDay } from "../../src/murky/best-play.ts";
import { PHONE } from "../../tools/browser.ts";
import { loadDice } from "../e2e/support/player.ts";
import { launchFirefox } from "./support/firefox.ts";
import { testIn } from "./support/fixtures.ts";
import { button, field, link, named, Phone } from "./support/phone.ts";
import { launchWebKit } from "./support/webkit.ts";

const NAME = "Zoë Marsh";
const RESULT = named("Result");
const HEALTH = `${named("Health")}/@aria-valuetext`;
const DICE = '//main//*[@role="img"]/@aria-label';
const INVESTIGATOR = named("Investigator");
const WIN_CHANCE = `${named("Win chance")}[@aria-busy="false"]`;
const STORY = named("What happened");
const MEMBERS = "//main//li/a//b";

/** Each roll here has a different number of dice from the last, which tells its result from the old one. */
async function roll(phone, kinds) {
  await phone.tap(button("Roll for"));
  // The dice lie on the felt before they are thrown, so they and the result are read until they agree.
  await expect(async () => {
    const dice = await phone.readAll(DICE);
    expect(dice.join(" ")).toMatch(new RegExp(`^${kinds.map((kind) => `${kind} [1-6]`).join(" ")}$`));
    const total = dice.reduce((sum, die) => sum + Number(die.at(-1)) * (die.startsWith("Fear") ? -1 : 1), 0);
    const [, shown] = (await phone.read(RESULT)).match(/(?:Success|Failure).* = (\S+)/) ?? [];
    expect(shown?.replace("−", "-")).toBe(String(total));
  }).toPass({ timeout: 30_000 });
}

async function makeCharacter(phone) {
  await phone.tap(button("New character"));
  await phone.type(field("Name"), NAME);
  await phone.tap(button("Adult"));
  await phone.expect(`${button("Adult")}/@aria-pressed`).toBe("true");
  await phone.photograph("new-character");
  await phone.tap(button("Add character"));
  await phone.expect(button("Roll for")).toContain(NAME);
}

async function takeDamage(phone) {
  const left = `${named("Health")}/@aria-valuenow`;
  const before = Number(await phone.read(left));
  await phone.tap(button("Take damage"));
  await phone.expect(left).toBe(String(before - 1));
}

async function rollWithFocusAndFear(phone) {
  await phone.tap(button("Add fear"));
  await phone.expect(`${named("Fear")}/@aria-valuenow`).toBe("1");
  await phone.tap(button("Think"));
  await roll(phone, ["Die", "Die", "Focus die", "Fear die"]);
  await phone.photograph("tray");
}

async function shareCharacter(phone) {
  await phone.tab("Party");
  await phone.tap(link(NAME));
  await phone.photograph("card");
  await phone.tap(button("Hand over"));
  await phone.ready(named("QR code of the link"));
  await phone.photograph("share");
  await phone.browser.goto(await phone.read(named("Link"), "value"));
  await phone.expect("//dialog").toContain(`You already have ${NAME}`);
  await phone.tap(button("Add a copy"));
  await expect.poll(() => phone.readAll(MEMBERS)).toEqual([NAME, `${NAME} 2`]);
  await phone.photograph("party");
}

async function rollTown(phone) {
  await phone.tab("Town");
  await phone.tap(button("Roll a town"));
  await phone.ready(button("Share"));
  await phone.photograph("town");
}

/** The seeds that the built solver finds in this engine are those found in Node. */
async function findTheSameCounties(phone) {
  const script = readdirSync("dist").find((file) => file.startsWith("solver"));
  await phone.browser.evaluate((address) => {
    globalThis.seeds = [];
    globalThis.solver = new Worker(address);
    solver.onmessage = ({ data }) => "seed" in data && seeds.push(data.seed);
  }, script);
  const days = Array.from({ length: 20 }, (_, day) => 20_820 + day);
  await phone.browser.evaluate((all) => all.map((day) => solver.postMessage(day)).length, days);
  await expect
    .poll(() => phone.browser.evaluate(() => seeds), { timeout: 60_000 })
    .toEqual(days.map((day) => seedOfDay(day)));

  await phone.tab("Murky");
  await phone.tap(button("Tonight"));
  await phone.expect(STORY).toContain("Its dice are dealt");
}

/** The dice are loaded, since chance could end the game. */
async function playMurkyTurn(phone) {
  await phone.browser.evaluate(loadDice);
  await phone.browser.evaluate(() => linedUp.push(6, 6, 6, 1, 6, 6, 6, 5, 1, 4));
  await phone.tap(button("New game"));
  await phone.expect(WIN_CHANCE).toMatch(/^\d+\.\d+%$/);
  await phone.expect(INVESTIGATOR).toBe("Hunter Physical 6 Mental 6 Spiritual 6");
  await phone.tap(button("Search"));
  await phone.tap(`${button("Throw")}[not(@aria-disabled)]`);
  await phone.expect(named("Conflict")).toContain("Physical 6 + 5 = 11");
  await phone.photograph("conflict");
  await phone.tap(button("Search"));
  await phone.expect(STORY).toMatch(/doctor/i);
  await phone.expect(WIN_CHANCE).toMatch(/^\d+\.\d+%$/);
  await phone.photograph("murky");
}

async function chooseLightTheme(phone) {
  await phone.tab("More");
  await phone.tap(link("Settings"));
  await phone.tap(button("Light"));
  await phone.expect("/html/@data-theme").toBe("light");
  await phone.photograph("settings-light");
}

async function lookAround(phone) {
  const seen = {};
  const sights = {
    Party: [MEMBERS],
    Town: [button("Share"), '//main//*[contains(@class, "contents")]'],
    Murky: [WIN_CHANCE, INVESTIGATOR, STORY],
    Tray: [RESULT, DICE, HEALTH, button("Roll for"), "/html/@data-theme"],
  };
  for (const [tab, xpaths] of Object.entries(sights)) {
    await phone.tab(tab);
    for (const xpath of xpaths) {
      await phone.expect(xpath).not.toBe("");
      seen[xpath] = await phone.read(xpath);
    }
    await phone.photograph(`${tab.toLowerCase()}-light`);
  }
  return seen;
}

async function comeBackOffline(phone, site) {
  const { browser } = phone;
  await expect.poll(() => browser.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  const asLeft = await lookAround(phone);
  expect(await browser.takeErrors()).toEqual([]);
  await site.stop();
  await browser.reload();
  expect(await lookAround(phone)).toEqual(asLeft);
  await roll(phone, ["Die", "Die", "Fear die"]);
  expect(await browser.takeErrors()).toEqual([]);
}

const STEPS = [
  makeCharacter,
  takeDamage,
  rollWithFocusAndFear,
  shareCharacter,
  rollTown,
  findTheSameCounties,
  playMurkyTurn,
  chooseLightTheme,
  comeBackOffline,
];

for (const [engine, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  const test = testIn(launch);
  test.describe(engine, () => {
    test("plays both games and carries on offline", async ({ site, engineBrowser: browser }) => {
      const phone = new Phone(browser);
      expect(await browser.evaluate(() => ({ width: innerWidth, height: innerHeight }))).toEqual(PHONE.viewport);
      expect(await browser.evaluate(() => document.getElementById("too-old").offsetHeight)).toBe(0);
      await roll(phone, ["Die", "Die"]);
      for (const step of STEPS) await test.step(step.name, () => step(phone, site));
    });

    test("enforces the Content-Security-Policy, and reports errors to these tests", async ({
      engineBrowser: browser,
    }) => {
      await browser.evaluate(() => {
        const script = document.createElement("script");
        script.textContent = "document.title = 'Ran'";
        document.head.append(script);
        setTimeout(() => {
          throw new Error("Deliberate");
        });
      });
      const errors = [];
      await expect(async () => {
        errors.push(...(await browser.takeErrors()));
        expect(errors.join()).toContain("Content-Security-Policy");
        expect(errors.join()).toContain("Deliberate");
      }).toPass({ timeout: 10_000 });
      expect(await browser.evaluate(() => document.title)).not.toBe("Ran");
    });
  });
}
