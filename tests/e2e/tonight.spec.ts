import { bestPlay, seedOfDay } from "../../src/murky/best-play.ts";
import { playOut } from "../support/dealt-play.ts";
import { answersOf, move, newGame, region, tapsOf } from "./support/county.ts";
import { expect, test } from "./support/fixtures.ts";

// Late in the evening there, when it is already tomorrow in UTC.
test.use({ timezoneId: "America/Chicago" });
const EVENING = new Date("2027-01-10T23:00:00-06:00");
const DAY = Date.UTC(2027, 0, 10) / 86_400_000;

const FINDING = { timeout: 60_000 };

async function setOut(player) {
  await player.tap(/^Tonight/);
  await expect(player.page.getByRole("log")).toContainText("Its dice are dealt", FINDING);
}

async function play(player, taps) {
  for (const name of taps) await move(player, new RegExp(`^${name}`));
}

test.beforeEach(({ context }) => context.clock.setFixedTime(EVENING));

test("tonight's county is won offline with no help, goes on record, and can be shared and retried", async ({
  player,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.setting("Use my own dice");
  await player.readyOffline();
  await site.stop();
  await player.page.reload();
  await player.tab("Murky");
  await setOut(player);
  await player.tap("Help, record and options");
  await player.tap("Coach", "switch");
  await expect(player.page.getByRole("switch", { name: "Coach" })).toBeChecked();
  await player.tap("Close");

  const taps = tapsOf(bestPlay(seedOfDay(DAY)));
  const firstChoice = taps.findIndex((name) => !["Search", "Throw"].includes(name));
  await play(player, taps.slice(0, firstChoice));
  await expect(player.main).not.toContainText("%");
  await expect(player.page.getByRole("group")).not.toContainText("…");
  await player.tap(/^Undo/);
  await expect(player.message).toContainText("A first try has no Undo");
  await player.page.reload();
  await play(player, taps.slice(firstChoice));

  const ending = region(player, "The ending");
  await expect(ending).toContainText(/You won.*Jan 10, 2027. This try is on record. Streak: 1 night./);
  await player.tap("Share result");
  await expect
    .poll(() => player.page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(
      /^Murky County, Jan 10, 2027\nI came back on turn \d+\.\n🟡+ (\d+) of \1 choices? at the best odds\nStreak: 1 night$/u,
    );
  await player.tap("See best play");
  await expect(player.dialog).toContainText("You made every choice just as best play did.");
  await player.tap("Close");
  await player.tap("Try it again");
  await expect(region(player, "Win chance")).toHaveText(/\d%$/);
  await expect(player.main).toContainText("dealt dice, retry");
});

test("a first try waits through other games, and afterward shows where best play went differently", async ({
  player,
}) => {
  await player.open("murky");
  await setOut(player);
  const taps = tapsOf(playOut(seedOfDay(DAY)));
  await play(player, taps.slice(0, 3));
  const left = await answersOf(player);
  await newGame(player);
  await player.tap(/^Tonight/);
  await expect(player.main).toContainText("dealt dice");
  expect(await answersOf(player)).toBe(left);

  await play(player, taps.slice(3));
  await player.tap("See best play");
  await expect(player.dialog).toContainText(/You chose Camp, and best play chose Move on\..*You won on turn/);
});

test("an earlier day can be played, and is the same on another phone", async ({ player, friend }) => {
  await friend.page.clock.setFixedTime(EVENING.getTime() - 86_400_000);
  await friend.page.reload();
  await friend.open("murky");
  await setOut(friend);
  await player.open("murky");
  await player.tap("Earlier nights");
  await expect(player.button("Later")).toBeDisabled();
  await player.tap("Jan 9, 2027: not played");
  await player.tap("Set out");
  await expect(player.page.getByRole("log")).toHaveText(await friend.page.getByRole("log").textContent(), FINDING);
});

test("the search for a county shows its progress, and says so if it cannot be made", async ({ browser, join }) => {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const asked = new Promise((resolve) => context.route(/solver/, resolve));
  const player = await (await join(context)).open("murky");
  await player.tap(/^Tonight/);
  await expect(player.page.getByRole("progressbar", { name: /^Looking for a county/ })).toBeVisible();
  await (await asked).abort();
  await expect(player.message).toContainText("could not be worked out");
  await context.unroute(/solver/);
  await setOut(player);
  await context.close();
});
