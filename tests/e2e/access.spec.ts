import { CROWDED, cutOff, SIZES, violationsOn } from "./support/access.ts";
import { expect, SAMPLE, test } from "./support/fixtures.ts";
import { tour } from "./support/tour.ts";

test.describe.configure({ timeout: 300_000 });

for (const theme of ["Dark", "Light"]) {
  test(`axe finds nothing on any screen or dialog: ${theme}`, async ({ player }) => {
    await player.open("settings");
    await player.tap(theme);
    await tour(player, SAMPLE, async (stop) => expect.soft(await violationsOn(player), stop).toEqual([]));
  });
}

for (const [name, width, height, textSize] of SIZES) {
  test(`nothing is cut off at ${name}, with long names in three scripts`, async ({ player }) => {
    await player.page.setViewportSize({ width, height });
    await player.page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), textSize);
    await tour(player, CROWDED, async (stop) => expect.soft(await player.page.evaluate(cutOff), stop).toEqual([]));
  });
}

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [740, 360],
]) {
  test(`at ${width}×${height} the tray never scrolls or shifts, and its controls fit a thumb`, async ({ player }) => {
    await player.page.setViewportSize({ width, height });
    await player.restore(
      CROWDED.replace(/"fear":\d/g, '"fear":6')
        .replace(/"Think":1/g, '"Think":6')
        .replace('"Hurt","fear"', '"Healthy","fear"'),
    );
    await player.open();
    await player.tap(/^Wolfe/);
    const boxes = (selector) =>
      player.page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const before = await boxes(".felt, .controls button");
    for (let die = 0; die < 6; die++) await player.tap(/^Think/);
    await player.roll();
    await expect(player.page.locator(".felt .die")).toHaveCount(14);
    expect(await boxes(".felt, .controls button")).toEqual(before);
    expect(await player.main.evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
    expect((await boxes("button, a")).filter((box) => Math.min(box.width, box.height) < 44)).toEqual([]);
  });
}

test("each result is announced once, even the same one twice", async ({ player }) => {
  await player.result.evaluate((status) => {
    globalThis.announced = [];
    new MutationObserver(() => announced.push(status.textContent)).observe(status, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await player.roll(3, 4);
  await player.change("Take damage");
  await player.roll(3, 4);
  expect(await player.page.evaluate(() => announced)).toEqual(Array(2).fill("Partial Success 3 + 4 = 7 Guest rolled"));
});

test("focus follows dialogs and routes, and Back retraces them", async ({ player }) => {
  const { page } = player;
  await player.button("New character").press("Enter");
  await expect(page.getByRole("textbox", { name: "Name", exact: true })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.button("New character")).toBeFocused();
  await player.button(/^Modifier/).press("Enter");
  await player.tap("+1");
  await expect(player.button(/^Modifier/)).toBeFocused();
  await player.tab("More");
  await expect(player.main).toBeFocused();
  await player.tap(/^Settings/, "link");
  await expect(page).toHaveTitle("Settings · Porchlight");
  await page.goBack();
  await expect(player.main.getByRole("heading", { level: 1 })).toHaveText("More");
});

test("on a short screen the county's story lies clear of its map", async ({ player }) => {
  await player.page.setViewportSize({ width: 320, height: 520 });
  await player.open("murky");
  await player.change("New game");
  const [map, story] = await Promise.all([".county", ".feed"].map((part) => player.page.locator(part).boundingBox()));
  expect(story.y).toBeGreaterThanOrEqual(map.y + map.height);
});
