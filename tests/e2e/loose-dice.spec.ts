import { expect, test } from "./support/fixtures.ts";

const field = (player) => player.field("Dice to roll");

test("a handful is built from the keys, rolled, repeated and logged", async ({ player }) => {
  await player.open("dice");
  for (const name of ["d20", "d3", "Remove one die", "Minus dice", "−d4", "+1 to the total"]) await player.tap(name);
  await expect(field(player)).toHaveValue("1d20 − 1d4 + 1");
  await player.change(/^Roll 1d20/, [17, 3]);
  await expect(player.result).toContainText("17 − 3 + 1 = 15");
  await player.tap("Clear");
  await player.change("Roll 1d20 − 1d4 + 1 again", [1, 4]);
  await expect(player.result).toContainText("−2");
  await player.open("log");
  await expect(player.main.getByRole("listitem")).toHaveText([/1 − 4 \+ 1 =/, /= 15/]);
});

test("Keep turns one d20 into the better of two, and takes out any one die", async ({ player }) => {
  await player.open("dice");
  for (const name of ["d20", "d8", "Keep highest or lowest", "Less d8 rolled"]) await player.tap(name);
  await player.dialog.getByRole("region", { name: "d20" }).getByRole("button", { name: "Highest" }).click();
  await player.tap(/^Done/);
  await player.change("Roll 2d20kh1", [4, 19]);
  await expect(player.result).toContainText("= 19 (dropped 4)");
});

test("typed dice outlive a reload and roll on Return, and a tapped die is rerolled in the log", async ({ player }) => {
  await player.open("dice");
  await field(player).fill("４D6 kh3＋2");
  await expect.poll(async () => JSON.stringify(await player.records())).toContain("kh3＋2");
  await player.page.reload();
  await player.dice(6, 1, 4, 3);
  await field(player).press("Enter");
  await expect(player.result).toContainText("6 + 4 + 3 + 2 = 15 (dropped 1)");
  await player.change("Reroll Die 1, dropped", [5]);
  await expect(player.result).toContainText("6 + 5 + 4 + 2 = 17 (dropped 3; 1 die rerolled)");
  await player.open("log");
  await expect(player.main.getByRole("listitem")).toHaveText([/Rerolled a d6 .* from 1 to 5/, /= 15/]);
});

test("dice that cannot be rolled say why, and the keys leave the text alone", async ({ player }) => {
  await player.open("dice");
  await field(player).fill("101d6");
  await expect(player.main.getByRole("alert")).toHaveText("A handful holds up to 100 dice.");
  await expect(player.button("d6")).toBeDisabled();
  await field(player).fill("4d");
  await expect(player.main.getByRole("alert")).toHaveCount(0);
  await field(player).press("Enter");
  await expect(player.main.getByRole("alert")).toContainText("Write dice like");
});

test("with 100d20 the total is in view on a small phone, and nothing scrolls", async ({ player }) => {
  await player.page.setViewportSize({ width: 360, height: 640 });
  await player.open("dice");
  await field(player).fill("100d20");
  await player.change("Roll 100d20", Array(100).fill(20));
  await expect(player.result.getByText("2000")).toBeInViewport({ ratio: 1 });
  await expect(player.main.getByRole("img", { name: "d20 20" })).toHaveCount(100);
  const hidden = await player.page
    .locator("html, main, .contents")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollHeight - box.clientHeight));
  expect(hidden).toEqual([0, 0, 0]);
  await player.tap("Reroll a die");
  await player.dice(1);
  await player.button("Reroll d20 20").last().click();
  await expect(player.result).toContainText("1981");
});

test("a handful is rolled again from the log", async ({ player }) => {
  await player.open("dice");
  await player.tap("d20");
  await player.change(/^Roll 1d20$/, [7]);
  await player.open("log");
  await player.change(/^Roll 1d20 again/, [19]);
  await expect(player.result).toContainText("19");
});
