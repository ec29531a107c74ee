import { answersOf, move, newGame, region, throwDice } from "./support/county.ts";
import { expect, test } from "./support/fixtures.ts";

const INTO_THE_DEN = [6, 6, 6];
const TO_THE_SWAMP = [5, 1];
const QUIET_TURN = [3, 1, 2];
const SHOT_BY_CRENSHAW = [5, 5, 1];

async function begin(player, faces) {
  await player.open("murky");
  await newGame(player, faces);
}

async function turnOn(player, option) {
  await player.tap("Help, record and options");
  const toggle = await player.find("switch", option);
  const was = await toggle.isChecked();
  await toggle.click();
  await expect(toggle).toBeChecked({ checked: !was });
  await player.tap("Close");
}

/** From here, timers run only when the test says so. */
async function stopTime({ page }) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
}

test("a win and a loss, offline, with a reload in mid-game", async ({ player, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.readyOffline();
  await site.stop();
  await player.page.reload();
  await player.tab("Murky");
  await newGame(player, [6, 6, 6, 5]);
  await expect(region(player, "Investigator")).toHaveText("Alienist Physical 6 Mental 6 Spiritual 6");
  await expect(region(player, "Win chance")).toHaveText("32.6%");
  const name = await player.main.getByRole("heading", { level: 1 }).textContent();
  await expect(player.page.getByRole("log")).toContainText(`You are ${name}.`);

  await move(player, "Search", TO_THE_SWAMP);
  await player.page.reload();
  await expect(player.page.getByRole("img", { name: /^Map/ })).toHaveAccessibleName(
    /by day. Murky Creek, then Swamplands/,
  );
  await move(player, /^Camp 1: Raise a stat; 6: Conflict$/, [1]);
  await move(player, "Raise Mental");
  await move(player, "Search", INTO_THE_DEN);
  await throwDice(player, 6, 5, 6);
  const ending = region(player, "The ending");
  await expect(ending).toContainText(new RegExp(`${name.split(" ")[0]}.*You won on turn 2.*Your chance of winning`));
  await expect(ending.getByRole("img").first()).toHaveAccessibleName(/sunrise/);

  await newGame(player, [1, 1, 1, 1]);
  await expect(region(player, "Win chance")).toHaveText("0.02%");
  await move(player, "Until something happens", [1, 4, ...QUIET_TURN, 3, 1, 6]);
  await expect(region(player, "Investigator")).toHaveText("Hunter Physical 1 Mental 1 Spiritual 1 Traumatized");
  await move(player, "Until something happens", INTO_THE_DEN);
  await throwDice(player, 1, 1);
  await player.page.reload();
  await expect(ending).toContainText("You lost on turn 4 (Creature’s Den): you were already Traumatized");

  await player.tap("Past games", "link");
  await expect(player.main).toContainText("1 win in 2 games");
  await player.tap(new RegExp(`^Came back ${name} Alienist`, "i"), "link");
  await player.tap("Share as text");
  await expect
    .poll(() => player.page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/Turn 1.*Swamplands.*You won/s);
});

test.describe("a Conflict", () => {
  test("is thrown die by die, and resumes at the same die after a reload or another tab", async ({ player }) => {
    const conflict = region(player, "Conflict");
    await player.page.emulateMedia({ reducedMotion: "no-preference" });
    await begin(player, [6, 5, 2, 1]);
    await move(player, "Search", INTO_THE_DEN);
    await expect(conflict).toContainText(
      "You need a 6 A 6 leaves it Beaten. A 5 ends the Conflict. A 4 or less leaves you Wounded.",
    );
    await throwDice(player, 6);
    await player.page.reload();
    await expect(conflict).toContainText(/Only a 6 gets you out.*Physical 6 \+ 6 Beaten/);
    await expect(conflict.getByRole("img", { name: "Die 6" })).toBeAttached();
    await throwDice(player, 2);
    await player.tab("More");
    await player.tab("Murky");
    await expect(conflict).toContainText(/It is too strong for you.*Mental 5 \+ 2 Traumatized/);
    await throwDice(player, 3);
    await expect(conflict).toContainText("The Conflict ends Spiritual 2 + 3 = 5. Horrified.");
    await expect(player.button("Search")).toBeEnabled();
    expect(await answersOf(player)).toBe("6521666623");
  });

  test("holds on the deciding die before the ending, and Undo there frees the next throw", async ({ player }) => {
    await begin(player, [6, 6, 6, 1]);
    await move(player, "Search", INTO_THE_DEN);
    await throwDice(player, 6, 6);
    await stopTime(player);
    await throwDice(player, 6);
    await expect(region(player, "Conflict")).toContainText("You win Spiritual 6 + 6 = 12");
    await expect(player.button("Throw")).toBeDisabled();
    await move(player, /^Undo/);
    await throwDice(player, 6);
    await expect(region(player, "The ending")).toHaveCount(0);
    await player.page.clock.resume();
    await expect(region(player, "The ending")).toContainText("You won");
  });

  test("can be flicked", async ({ player }) => {
    await begin(player, [6, 6, 6, 1]);
    await move(player, "Search", INTO_THE_DEN);
    await player.dice(5);
    await player.page.locator(".landing[data-solid]").dragTo(player.page.locator(".need"), { steps: 4 });
    await expect(region(player, "Conflict")).toContainText("The Conflict breaks off Physical 6 + 5 = 11.");
  });

  test("plays itself out, if asked to", async ({ player }) => {
    await begin(player, [6, 6, 6, 1]);
    await turnOn(player, "Play Conflicts for me");
    await move(player, "Search", [...INTO_THE_DEN, 1, 1, 1]);
    await expect(region(player, "The ending")).toContainText("Wounded, Traumatized and Horrified", { timeout: 60_000 });
  });
});

test("a double tap plays one move", async ({ player }) => {
  await player.open("murky");
  for (const [name, faces, answers] of [
    ["New game", [6, 6, 6, 1], "6661"],
    ["Search", QUIET_TURN, "312"],
    ["Until something happens", SHOT_BY_CRENSHAW, "551"],
    ["Search", TO_THE_SWAMP, "51"],
    ["Move on", [], "g"],
    ["Search", INTO_THE_DEN, "666"],
    ["Throw", [6], "6"],
    ["Throw", [5], "5"],
  ]) {
    const before = name === "New game" ? "" : await answersOf(player);
    await expect(player.button(name)).toBeEnabled();
    await player.dice(...faces);
    await player.doubleTap(player.button(name));
    await expect.poll(() => answersOf(player), name).toBe(before + answers);
    // A tap elsewhere, or the next double tap could be part of this one.
    await player.main.getByRole("heading", { level: 1 }).tap({ force: true });
  }
});

test("steady taps where Search was answer no choice and wipe no ending", async ({ player }) => {
  await begin(player, [6, 6, 6, 1]);
  const [search, until, startOver] = await Promise.all(
    ["Search", "Until something happens", "New game"].map((name) => player.button(name).boundingBox()),
  );
  expect(search.y - startOver.y).toBeGreaterThan(300);
  async function expectTapsToDoNothing() {
    const before = await answersOf(player);
    for (const { x, y, width, height } of [search, until])
      for (const down of [2, height / 2]) await player.page.mouse.click(x + width / 2, y + down);
    await player.page.keyboard.press("r");
    await player.settled();
    expect(await answersOf(player)).toBe(before);
    await expect(player.page).toHaveURL(/#\/murky$/);
  }
  await move(player, "Search", TO_THE_SWAMP);
  await expectTapsToDoNothing();
  await move(player, /^Camp/, [1]);
  await expectTapsToDoNothing();
  await move(player, "Raise Mental");
  for (let shot = 0; shot < 2; shot++) await move(player, "Search", SHOT_BY_CRENSHAW);
  await expect(region(player, "The ending")).toBeVisible();
  await expectTapsToDoNothing();
});

test("the story follows the game again after being scrolled back", async ({ player }) => {
  await begin(player, [6, 6, 6, 1]);
  await move(player, "Until something happens", [...Array(9).fill(QUIET_TURN).flat(), ...SHOT_BY_CRENSHAW]);
  const newest = player.page.getByRole("log").locator(".line").last();
  await player.page.getByRole("log").evaluate((story) => story.scrollBy(0, -200));
  await expect(newest).not.toBeInViewport();
  await move(player, "Search", QUIET_TURN);
  await expect(newest).toBeInViewport({ ratio: 0.9 });
});

test("a place on the map says what it holds for this investigator", async ({ player }) => {
  await begin(player, [6, 6, 6, 1]);
  await move(player, "Search", SHOT_BY_CRENSHAW);
  const { x, y, width, height } = await player.page.locator(".site", { hasText: "Crenshaw’s" }).boundingBox();
  await player.page.mouse.click(x + width / 2, y + height / 2);
  await expect(player.dialog).toContainText(/Crenshaw’s Place.*is 5\.6%.*Wounded again, you lose 16\.7%/);
});

test("the coach weighs a choice, the review names the costly one, and Undo leaves a mark", async ({ player }) => {
  await begin(player, [6, 6, 5, 3]);
  await turnOn(player, "Coach");
  await turnOn(player, "Show my odds");
  await move(player, "Search", TO_THE_SWAMP);
  await expect(player.button(/^Move on/)).toHaveText("Move on 25.76%, best");
  await expect(player.button(/^Camp/)).toHaveText("Camp 24.75%");
  await expect(region(player, "Win chance")).toHaveCount(0);
  await move(player, /^Move on/);
  await move(player, /^Undo/);
  await move(player, /^Camp/, [6]);
  await throwDice(player, 1, 1, 1);
  await expect(region(player, "The ending")).toContainText(
    /used Undo.*costliest choice was “Camp” on turn 1: it left 24.75%, where “Move on” left 25.76%/,
  );
});

test("my own dice are asked for one at a time, in the gentler county, and a Search can be canceled", async ({
  player,
}) => {
  await player.setting("Use my own dice");
  await player.open("murky");
  await player.tap("Gentler county", "switch");
  await expect(player.page.getByRole("switch", { name: "Gentler county" })).toBeChecked();
  await newGame(player);
  for (const [asks, face] of [
    ["Your Physical", 3],
    ["Your Mental", 3],
    ["Your Spiritual", 3],
    ["Your class", 4],
  ]) {
    await expect(player.page.locator(".own-die")).toContainText(asks);
    await move(player, `Enter ${face}`);
  }
  await player.tap("Search");
  await expect(player.button("Help, record and options")).toBeVisible();
  await player.tap("Cancel");
  for (let turn = 0; turn < 2; turn++) {
    await player.tap("Search");
    await move(player, "Enter 3");
    await player.page.reload();
    await expect(player.page.locator(".own-die")).toContainText("Day or night 1–4: Day; 5–6: Night");
    for (const face of [1, 6]) await move(player, `Enter ${face}`);
  }
  await expect(player.page.getByRole("log")).toContainText("Still Traumatized");
  await expect(player.button("Search")).toBeVisible();
});

test("a game left for a new one is told apart on the wall, and can be carried on", async ({ player }) => {
  await begin(player, [2, 3, 4, 1]);
  for (const face of [5, 6]) await newGame(player, [face, face, face, face]);
  await player.open("murky/record");
  await player.tap(/^Unfinished .* Hunter, turn 0 Stats 2, 3, 4/i, "link");
  await player.tap("Carry on this game");
  await expect(region(player, "Investigator")).toHaveText("Hunter Physical 2 Mental 3 Spiritual 4");
});

test("Back from a story returns to the same place on the wall", async ({ player }) => {
  const log = Array.from({ length: 60 }, (_, at) => ({
    at,
    game: { id: `game${at}`, gentler: false, answers: "1111551551", typed: false, usedUndo: false },
  }));
  await player.restore(
    JSON.stringify({
      app: "porchlight",
      format: 1,
      exportedAt: 0,
      settings: {},
      campaigns: [],
      solo: { log },
      unreadable: [],
    }),
  );
  await player.open("murky/record");
  await player.tap("Show older");
  await player.button("Everyone").scrollIntoViewIfNeeded();
  const poster = player.page.locator('[href$="/game20"]');
  await expect(poster).not.toBeInViewport();
  await poster.click();
  await expect(region(player, "The ending")).toBeVisible();
  await player.tap("Back");
  await expect(poster).toBeFocused();
  await expect(poster).toBeInViewport();
});

for (const [width, height, textSize] of [
  [320, 568, "100%"],
  [360, 640, "200%"],
  [740, 360, "100%"],
]) {
  test(`at ${width}×${height} with ${textSize} text, every control of a game is wholly in view`, async ({ player }) => {
    await player.page.setViewportSize({ width, height });
    await player.page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), textSize);
    async function expectInView() {
      for (const control of await player.page.locator(":is(.toolbar, .moves) :is(button, a)").all())
        await expect(control).toBeInViewport({ ratio: 0.98 });
    }
    await begin(player, [6, 6, 6, 1]);

    await move(player, "Search", TO_THE_SWAMP);
    await expectInView();
    await move(player, /^Camp/, [6]);
    await throwDice(player, 1, 1);
    await expectInView();
    await throwDice(player, 1);
    await expect(region(player, "The ending")).toBeVisible();
    await expectInView();
  });
}
