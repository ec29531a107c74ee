import { expect, test } from "./support/fixtures.ts";

const region = (player, name) => player.page.getByRole("region", { name, exact: true });

test("a win and a loss, offline, with a reload in mid-game", async ({ player, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.readyOffline();
  await site.stop();
  await player.page.reload();
  await player.tab("Murky");
  await player.change("New game", [6, 6, 6, 5]);
  await expect(region(player, "Investigator")).toHaveText("Alienist Physical 6 Mental 6 Spiritual 6");
  await expect(region(player, "Win chance")).toHaveText("32.6%");

  await player.change("Search", [5, 1]);
  await player.page.reload();
  await expect(player.page.getByRole("img", { name: /^Map/ })).toHaveAccessibleName(
    /by day. Murky Creek, then Swamplands/,
  );
  await player.change(/^Camp 1: Raise a stat; 6: Conflict$/, [1]);
  await player.change("Raise Mental");
  await player.change("Search", [6, 6, 1, 6, 5, 6]);
  // The ending must be reached with no further tap.
  await expect(region(player, "Conflict")).toBeVisible();
  await expect(region(player, "The ending")).toContainText("You won on turn 2 (Creature’s Den)");
  await expect(player.page.getByRole("img", { name: /turn by turn/ })).toBeVisible();

  await player.change("New game", [1, 1, 1, 1]);
  await expect(region(player, "Win chance")).toHaveText("0.02%");
  await player.change("Until something happens", [1, 4, 3, 1, 2, 3, 1, 6]);
  await expect(region(player, "Investigator")).toHaveText("Hunter Physical 1 Mental 1 Spiritual 1 Traumatized");
  await player.change("Search", [6, 6, 6, 1, 1]);
  await player.page.reload();
  await expect(region(player, "The ending")).toContainText(
    "You lost on turn 4 (Creature’s Den): you were already Traumatized",
  );

  await player.tap("Past games", "link");
  await expect(player.main).toContainText("1 win in 2 games");
  await player.tap(/^Alienist: Won/, "link");
  await player.tap("Share as text");
  expect(await player.page.evaluate(() => navigator.clipboard.readText())).toMatch(/Turn 1.*Swamplands.*You won/s);
});

test("a Conflict says what each die needs, hides its end, and can be skipped", async ({ player }) => {
  await player.open("murky");
  await player.change("New game", [6, 2, 2, 1]);
  await player.page.clock.install();
  await player.page.clock.pauseAt(Date.now() + 60_000);
  await player.dice(6, 6, 6, 1, 1, 1);
  await player.tap("Search");
  await expect(region(player, "Conflict")).toContainText("1–4: Wounded; 5: breaks off; 6: Beaten");
  await expect(region(player, "Investigator")).not.toContainText("Wounded");
  await player.page.clock.runFor(1200);
  await expect(region(player, "Conflict")).toContainText("Physical 6 + 1 = 7: Wounded");
  await expect(region(player, "The ending")).toHaveCount(0);
  await player.tap("Skip");
  await expect(region(player, "The ending")).toContainText("Wounded, Traumatized and Horrified");
});

test("the coach weighs a choice, the review names the costly one, and Undo leaves a mark", async ({ player }) => {
  await player.open("murky");
  await player.change("New game", [6, 6, 5, 3]);
  await player.tap("Help, record and options");
  await player.tap("Coach", "switch");
  await player.tap("Show my odds", "switch");
  await player.tap("Close");
  await player.change("Search", [5, 1]);
  await expect(player.button(/^Move on/)).toHaveText("Move on 25.76%, best");
  await expect(player.button(/^Camp/)).toHaveText("Camp 24.75%");
  await expect(region(player, "Win chance")).toHaveCount(0);
  await player.change(/^Move on/);
  await player.change(/^Undo/);
  await player.change(/^Camp/, [6, 1, 1, 1]);
  await expect(region(player, "The ending")).toContainText(/used Undo.*costliest choice was “Camp” on turn 1/);
});

test("my own dice are asked for one at a time, in the gentler county", async ({ player }) => {
  await player.setting("Use my own dice");
  await player.open("murky");
  await player.tap("Gentler county", "switch");
  await player.change("New game");
  for (const [asks, face] of [
    ["Your Physical", 3],
    ["Your Mental", 3],
    ["Your Spiritual", 3],
    ["Your class", 4],
  ]) {
    await expect(player.page.locator(".own-die")).toContainText(asks);
    await player.change(`Enter ${face}`);
  }
  for (let turn = 0; turn < 2; turn++) {
    await player.change("Search");
    await player.change("Enter 3");
    await player.page.reload();
    await expect(player.page.locator(".own-die")).toContainText("Day or night 1–4: Day; 5–6: Night");
    for (const face of [1, 6]) await player.change(`Enter ${face}`);
  }
  await expect(player.page.getByRole("log")).toContainText("Still Traumatized");
  await expect(player.button("Search")).toBeVisible();
});

test("a game left for a new one can be carried on", async ({ player }) => {
  await player.open("murky");
  await player.change("New game", [2, 3, 4, 1]);
  await player.change("New game", [5, 5, 5, 5]);
  await player.open("murky/record");
  await player.tap(/^Unfinished/, "link");
  await player.tap("Carry on this game");
  await expect(region(player, "Investigator")).toHaveText("Hunter Physical 2 Mental 3 Spiritual 4");
});
