import { expect, test } from "./support/fixtures.ts";

const isRail = (player) => player.page.getByRole("navigation").evaluate((tabs) => tabs.offsetHeight > tabs.offsetWidth);

const columnsOf = (player, selector) =>
  player.page.locator(selector).evaluate((grid) => getComputedStyle(grid).gridTemplateColumns.split(" ").length);

/** Android makes room for its keyboard in just this way. */
async function resize(player, width, height) {
  await player.page.setViewportSize({ width, height });
  await player.settled();
}

for (const [name, width, height, heightLeft, columns] of [
  ["a phone", 360, 640, 300, 1],
  ["an upright tablet", 600, 960, 470, 1],
  ["a tablet on its side", 1280, 800, 380, 3],
]) {
  test(`on ${name}, the keyboard rearranges neither the tabs nor the tray`, async ({ player }) => {
    await resize(player, width, height);
    await player.tap("New character");
    await player.dialog.getByLabel("Name", { exact: true }).click();
    await resize(player, width, heightLeft);
    await expect(player.page.locator(".tabs")).toHaveCSS("flex-direction", "row");
    expect(await columnsOf(player, ".tray")).toBe(columns);
  });
}

test("turning the phone rearranges it, even in the middle of typing", async ({ player }) => {
  await player.open("rules");
  await player.page.getByLabel("Search the rules").click();
  await resize(player, 740, 360);
  expect(await isRail(player)).toBe(true);
  await resize(player, 360, 300);
  expect(await isRail(player)).toBe(false);
  await player.open("murky");
  await player.change("New game");
  expect(await columnsOf(player, ".murky .contents")).toBe(1);
  await resize(player, 740, 360);
  expect(await columnsOf(player, ".murky .contents")).toBe(2);
});
