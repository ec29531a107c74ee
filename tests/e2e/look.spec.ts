import { expect, SAMPLE, test } from "./support/fixtures.ts";
import { Player } from "./support/player.ts";

const lookOf = (emblem) => emblem.evaluate((svg) => [svg.style.background, svg.firstChild.getAttribute("d")]);

test("a new color and emblem follow a character to the board and the log, and can be undone", async ({ player }) => {
  const { page } = player;
  const onCard = page.locator(".index-card .emblem");
  await player.restore(SAMPLE);
  await player.open("sheet/maya");
  await expect(onCard.locator("path[d]")).toBeAttached();
  const before = await lookOf(onCard);
  await player.tap("Change color and emblem");
  await player.change("pink");
  await player.change("owl");
  await player.tap("Done");
  const after = await lookOf(onCard);
  expect(after.filter((part) => before.includes(part))).toEqual([]);
  await player.open("party");
  expect(await lookOf(page.getByRole("link", { name: /^Maya/ }).locator(".emblem"))).toEqual(after);
  await player.open("log");
  expect(await lookOf(page.locator(".entries .emblem").first())).toEqual(after);
  await player.open("sheet/maya");
  await player.change(/^Undo/);
  await player.change(/^Undo/);
  expect(await lookOf(onCard)).toEqual(before);
});

for (const sizesItself of [true, false]) {
  test(`a long line on the card wraps but stays one line, ${sizesItself ? "with" : "without"} field-sizing`, async ({
    player,
  }) => {
    const { page } = player;
    await player.restore(SAMPLE);
    if (!sizesItself) {
      await page.addStyleTag({ content: "textarea { field-sizing: fixed !important }" });
      await page.evaluate(() => Object.assign(CSS, { supports: () => false }));
    }
    await player.open("sheet/maya");
    const field = player.field("First specialty");
    await field.fill("Sneaking about after\neveryone has gone to bed");
    await field.press("Enter");
    await field.press("!");
    await expect(field).toHaveValue("Sneaking about after everyone has gone to bed!");
    expect(
      await field.evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
    ).toEqual([0, 0]);
  });
}

test("the fairness check steps back once there is a party", async ({ player }) => {
  const name = /^Are the dice fair\?/;
  const listed = player.main.getByRole("listitem").getByRole("link", { name });
  await player.open("more");
  await expect(listed).toBeVisible();
  await player.restore(SAMPLE);
  await player.open("more");
  await expect(listed).toHaveCount(0);
  await player.tap("Are the dice fair?", "link");
  await expect(player.main.getByRole("heading", { level: 1 })).toHaveText(name);
});

test("the display face is precached, and its license is served", async ({ player, site }) => {
  await player.readyOffline();
  await player.page.waitForFunction(() => [...document.fonts].some(({ family }) => family === "Fraunces"));
  expect(await player.precached()).toContainEqual(expect.stringMatching(/^fraunces.*\.woff2$/));
  expect(await (await fetch(`${site.url}fraunces-license.txt`)).text()).toContain("SIL Open Font License");
});

test.describe("on a first visit", () => {
  test.use({ serviceWorkers: "block" });

  test("the display face is asked for only once the tray is up, and no roll waits for it", async ({ page, site }) => {
    const wasTrayUp = new Promise((resolve) =>
      page.route(/\.woff2$/, async () => resolve(await page.getByRole("button", { name: /^Roll for/ }).count())),
    );
    const player = await new Player(page, site.url).open();
    expect(await wasTrayUp).toBe(1);
    await player.tap(/^Roll for/);
    await expect(player.result).toContainText("=");
  });
});
