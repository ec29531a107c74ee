import axe from "axe-core";
import { expect, test } from "./support/fixtures.ts";

const DAY = 24 * 3600_000;
const OFFER = "Previously in Bitter Pines…";

async function comeBack(player, days) {
  await player.page.clock.setFixedTime(Date.now() + days * DAY);
  await player.open();
  await player.page.reload();
  await player.page.locator(".emblem path[d]").first().waitFor();
  await player.settled();
}

test.beforeEach(async ({ player }) => {
  await player.startCampaign("Bitter Pines");
  await player.addCharacter("Maya");
  await player.writeNote("The sawdust was <b>fresh</b>.");
  await player.open();
  for (const name of ["Take damage", "Take damage", "Add fear"]) await player.change(name);
  await player.tap(/^Run/);
  await player.roll(3, 3, 3, 3);
});

test("after days away the evening is retold, and one step rests the party", async ({ player }) => {
  await comeBack(player, 7);
  await player.tap(OFFER);
  await expect(player.dialog).toContainText("The sawdust was <b>fresh</b>.");
  await expect(player.dialog).toContainText("Maya: Hurt, 1 Fear");
  await player.tap("Fully");
  await expect(player.dialog).toContainText("After the rest: Healthy");
  await player.tap(/^Rest the party/);
  await expect(player.health).toHaveAttribute("aria-valuetext", "Healthy");
  await expect(player.fear).toHaveAttribute("aria-valuenow", "0");
  await expect(player.button("Run: 0 of 1 chosen")).toBeVisible();
  await player.tap("Undo: The party rested");
  await expect(player.health).toHaveAttribute("aria-valuetext", "Hurt");
  await expect(player.fear).toHaveAttribute("aria-valuenow", "1");
});

test("the offer moves nothing, and once turned down it waits in the log", async ({ player }) => {
  await player.page.setViewportSize({ width: 320, height: 568 });
  await comeBack(player, 3);
  await expect(player.button(OFFER)).toBeVisible();
  await player.page.evaluate(axe.source);
  expect((await player.page.evaluate(() => axe.run({ preload: false }))).violations).toEqual([]);
  const place = await player.button(/^Roll for/).boundingBox();
  await player.tap("Not now");
  await expect(player.button(OFFER)).toHaveCount(0);
  expect(await player.button(/^Roll for/).boundingBox()).toEqual(place);
  await comeBack(player, 9);
  await expect(player.button(OFFER)).toHaveCount(0);
  await player.open("log");
  await player.tap("Previously…");
  await expect(player.dialog).toContainText("The sawdust");
});

test("an app left open offers it on the return, and a roll puts it away", async ({ player }) => {
  await comeBack(player, 1);
  await expect(player.button(OFFER)).toHaveCount(0);
  await player.page.clock.setFixedTime(Date.now() + 3 * DAY);
  await player.putAway();
  await expect(player.button(OFFER)).toBeVisible();
  await player.roll(3, 3, 3);
  await expect(player.button(OFFER)).toHaveCount(0);
});
