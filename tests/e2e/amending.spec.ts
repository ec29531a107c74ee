import { expect, test } from "./support/fixtures.ts";

test("a roll is amended after damage and Fear, which both stand", async ({ player }) => {
  await player.roll(3, 4);
  for (let step = 0; step < 3; step++) await player.change("Take damage");
  await player.change("Add fear");
  for (const name of ["Amend", "More Modifier", /^Amend the roll/]) await player.tap(name);
  await expect(player.result).toContainText(/^Success 3 \+ 4 \+ 1 = 8/);
  await expect(player.health).toHaveAttribute("aria-valuetext", "Hurt");
  await expect(player.fear).toHaveAttribute("aria-valuenow", "1");
  await player.open("log");
  await expect(player.main.locator("li:has(s)")).toHaveText(/amended.*Guest rolled/);
});

test("own dice are corrected on the keypad, and after the last has saved the roll", async ({ player }) => {
  await player.setting("Use my own dice");
  await player.open();
  await player.change("Add fear");
  for (const name of [/^Roll for/, "Enter 1", "Enter 4", "Correct Die 1", "Enter 6", "Enter 5"]) await player.tap(name);
  await expect(player.result).toContainText("6 + 4 − 5 = 5");
  for (const name of ["Amend", "Correct Fear die 5", "Enter 2", /^Amend the roll/]) await player.tap(name);
  await expect(player.result).toContainText("6 + 4 − 2 = 8");
});

test("a die that the app rolled is not offered for correction", async ({ player }) => {
  await player.roll(3, 4);
  await player.setting("Use my own dice");
  await player.open();
  for (const name of ["Amend", "More Fear held", /^Amend the roll/, "Enter 6"]) await player.tap(name);
  await expect(player.result).toContainText("3 + 4 − 6 = 1");
  await player.tap("Amend");
  await expect(player.dialog.getByRole("button", { name: /^Correct/ })).toHaveAccessibleName("Correct Fear die 6");
});
