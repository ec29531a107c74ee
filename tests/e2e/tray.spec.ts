import { expect, test } from "./support/fixtures.ts";

const rollsStored = async (player) =>
  Object.entries(await player.records()).filter(([key, entry]) => key.startsWith("log/") && entry.roll).length;

test("one tap rolls, every kind of die is named, and the choices reset", async ({ player }) => {
  await player.change("Add fear");
  await player.tap(/^Think/);
  await player.tap(/^Specialty/);
  await player.tap(/^Modifier/);
  await player.tap("−1");
  await player.roll(6, 5, 3, 2);
  await expect(player.result).toHaveText(/^Critical Success 6 \+ 5 \+ 3 − 2 \+ 2 − 1 = 13 Breathing room for Guest/);
  for (const name of ["Die 6", "Die 5", "Focus die 3", "Fear die 2"]) {
    await expect(player.page.getByRole("img", { name, exact: true })).toBeVisible();
  }
  await expect(player.button(/^Roll for/)).toHaveText("Roll for Guest 2d6 − 1 Fear");
  await expect(player.button("Think: 0 of 4 chosen")).toBeVisible();
  await player.roll(1, 1, 6);
  await expect(player.result).toHaveText(/^Critical Failure 1 \+ 1 − 6 = -4 A complication for Guest/);
});

test("the felt takes a tap or a flick, and a double tap is one roll", async ({ player }) => {
  const { page } = player;
  await page.locator(".landing").tap();
  await expect.poll(() => rollsStored(player)).toBe(1);
  await player.tap(/^Fight/);
  await page.mouse.move(150, 300);
  await page.mouse.down();
  await page.mouse.move(220, 160);
  await page.mouse.up();
  await expect.poll(() => rollsStored(player)).toBe(2);
  await player.tap(/^Fight/);
  // Stamped 200 ms apart, with the first roll long since saved.
  for (const timeStamp of [1e7, 1e7 + 200]) {
    await player.button(/^Roll for/).evaluate((button, value) => {
      button.dispatchEvent(Object.defineProperty(new MouseEvent("click", { bubbles: true }), "timeStamp", { value }));
    }, timeStamp);
    await expect.poll(() => rollsStored(player)).toBe(3);
    await player.settled();
  }
  expect(await rollsStored(player)).toBe(3);
});

test("the odds follow the set-up and the house rules", async ({ player }) => {
  const odds = player.page.getByRole("region", { name: "Odds of the next roll" }).locator("b");
  await expect(odds).toHaveText(["2.8%", "38.9%", "16.7%", "38.9%", "2.8%"]);
  await player.tap(/^Run/);
  await expect(odds).toHaveText(["0%", "9.3%", "6.9%", "46.3%", "37.5%"]);
  await player.open("campaigns");
  await player.tap("Natural criticals", "switch");
  await player.tab("Tray");
  await expect(odds).toHaveText(["2.8%", "7.4%", "6.5%", "80.6%", "2.8%"]);
  for (let tap = 0; tap < 4; tap++) await player.tap(/^Run/);
  await expect(player.button("Run: 0 of 4 chosen")).toBeVisible();
});

test("facing fear offers a Fear die, and Focus buys it off", async ({ player }) => {
  await player.addCharacter("Maya");
  await player.tap(/^Fight/);
  await player.change("Face fear", [3, 4]);
  await expect(player.result).toHaveText(/^Partial Success 3 \+ 4 = 7/);
  await expect(player.fear).toHaveAttribute("aria-valuenow", "0");
  await player.change("Take a Fear die");
  await expect(player.fear).toHaveAttribute("aria-valuenow", "1");
  await player.tap("Spend or give back Focus");
  await player.change(/^Spend Think/);
  await expect(player.fear).toHaveAttribute("aria-valuenow", "0");
  await expect(player.button(/^Think/)).toBeDisabled();
  await player.change("Face fear", [4, 4]);
  await expect(player.button("Take a Fear die")).toHaveCount(0);
});

test("someone Gone cannot roll, and is told why", async ({ player }) => {
  await player.tap("Levels and hits");
  await player.change(/^Gone/);
  await expect(player.button(/^Roll for/)).toBeDisabled();
  await expect(player.button(/^Roll for/)).toContainText("Guest is Gone and cannot roll");
  await player.change("Heal");
  await expect(player.health).toHaveAttribute("aria-valuetext", "Down");
});

test("an amendment keeps the dice, charges the right character, and undoes in one step", async ({ player }) => {
  await player.addCharacter("Dev", "Child", "Bikes");
  await player.addCharacter("Maya");
  await player.tap(/^Run/);
  await player.roll(2, 3, 4);
  await player.tap("Amend");
  for (const name of ["Dev", /^Bikes/, "More Fear held"]) await player.tap(name);
  await player.change(/^Amend the roll/, [6]);
  await expect(player.result).toHaveText(/^Failure 2 \+ 3 \+ 4 − 6 \+ 2 = 5 Dev rolled/);
  await expect(player.button(/^Run/)).toBeDisabled();
  await player.open("log");
  await expect(player.main.locator("li:has(s)")).toHaveText(/amended.*Maya rolled/);
  await player.open("fairness");
  await expect(player.main).toContainText("Faces of 4 dice");
  await player.tab("Tray");
  await player.change(/^Undo/);
  await expect(player.result).toHaveText(/= 9 Maya rolled/);
  await expect(player.button(/^Run/)).toBeEnabled();
  await expect(player.fear).toHaveAttribute("aria-valuenow", "0");
});

test("my own dice read the same, and stay out of the fairness count", async ({ player }) => {
  await player.roll(2, 2);
  await player.setting("Use my own dice");
  await player.tab("Tray");
  await player.change("Add fear");
  await player.tap(/^Fight/);
  await player.tap(/^Roll for/);
  for (const name of ["Enter 5", "Enter 1", "Take back", "Enter 4"]) await player.tap(name);
  await expect(player.dialog).toContainText("Focus die");
  await player.tap("Enter 3");
  await expect(player.dialog).toContainText("Fear die");
  await player.tap("Enter 2");
  await expect(player.result).toHaveText(/^Success 5 \+ 4 \+ 3 − 2 = 10/);
  await player.open("fairness");
  await expect(player.main).toContainText("Faces of 2 dice");
  await expect(player.main).toContainText("2: 2 times");
});

test("keys play the tray, but not while typing", async ({ player }) => {
  await player.readyOffline();
  await player.dice(1, 2, 3, 4);
  for (const key of ["d", "f", "3", "r"]) await player.page.keyboard.press(key);
  await expect(player.result).toContainText("1 + 2 + 3 − 4 = 2");
  await expect(player.health).toHaveAttribute("aria-valuetext", "Minor Pain");
  await player.tap("New character");
  await player.field("Name").pressSequentially("Fred Drz");
  await player.tap("Add character");
  await expect(player.button(/^Roll for Fred Drz/)).toBeVisible();
  await player.page.keyboard.press("Control+z");
  await expect(player.button(/^Roll for Guest/)).toBeVisible();
  await player.page.keyboard.press("Control+Shift+z");
  await expect(player.button(/^Roll for Fred Drz/)).toBeVisible();
});

test("a shake rolls only once it is switched on; sound and vibration follow their switches", async ({ player }) => {
  const { page } = player;
  await page.evaluate(() => {
    globalThis.felt = { buzzes: 0, clicks: 0 };
    navigator.vibrate = () => felt.buzzes++;
    AudioBufferSourceNode.prototype.start = () => felt.clicks++;
  });
  const shake = () =>
    page.evaluate(() => {
      for (let jolt = 0; jolt < 12; jolt++)
        dispatchEvent(new DeviceMotionEvent("devicemotion", { acceleration: { x: 25 } }));
    });
  await player.readyOffline();
  await shake();
  await player.roll();
  expect([await rollsStored(player), await page.evaluate(() => felt)]).toEqual([1, { buzzes: 1, clicks: 0 }]);
  await player.setting("Shake to roll");
  await player.setting("Dice sounds");
  await player.setting("Vibration", false);
  await player.tab("Tray");
  await shake();
  await expect.poll(() => page.evaluate(() => felt)).toEqual({ buzzes: 1, clicks: 2 });
  expect(await rollsStored(player)).toBe(2);
});
