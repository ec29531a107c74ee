import { expect, SAMPLE, test } from "./support/fixtures.ts";

/** Two touches on one spot. Their times are given, so that a slow machine cannot part them. */
async function doubleTap(player, target) {
  const { x, y, width, height } = await target.boundingBox();
  const devtools = await player.page.context().newCDPSession(player.page);
  const start = Date.now() / 1000;
  const touch = (type, after, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after });
  for (const after of [0, 0.18]) {
    await touch("touchStart", after, [{ x: x + width / 2, y: y + height / 2 }]);
    await touch("touchEnd", after + 0.04, []);
    await player.page.waitForTimeout(150);
    await player.settled();
  }
}

test.use({ viewport: { width: 360, height: 640 } });

test("a double tap that opens a dialog presses nothing in it", async ({ player }) => {
  await doubleTap(player, player.button("Levels and hits"));
  await expect(player.dialog.getByRole("button", { name: /^Healthy /, pressed: true })).toBeVisible();
});

test("a double tap that closes a dialog presses nothing behind it", async ({ player }) => {
  await player.chooseBackup(SAMPLE);
  await doubleTap(player, player.button(/^Restore/));
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
  await expect(player.page).toHaveURL(/settings$/);
});

test("a double tap on a counter counts twice", async ({ player }) => {
  await doubleTap(player, player.button("Add fear"));
  await expect(player.fear).toHaveAttribute("aria-valuenow", "2");
});

test("neither a near miss nor a double tap on an offer rolls again", async ({ player }) => {
  await player.change("Face fear", [1, 2]);
  await player.page.evaluate(() => document.body.click());
  await player.result.click();
  await doubleTap(player, player.button("Take a Fear die"));
  await expect(player.fear).toHaveAttribute("aria-valuenow", "1");
  await expect(player.result).toContainText("1 + 2 = 3 Guest faced fear");
});

test("the tray's Undo names a change that is out of sight", async ({ player }) => {
  await player.open("town");
  await player.change("Roll a town");
  await player.tab("Tray");
  await player.change(/^Undo/);
  await expect(player.page.getByText(/^Undone: Set the story in/)).toBeVisible();
});

test("Undo after deleting a campaign brings it back, and leaves the others alone", async ({ player }) => {
  await player.addCharacter("Maya");
  await player.open("campaigns");
  await player.page.getByLabel("New campaign’s name").fill("Elsewhere");
  await player.tap("Start the campaign");
  await expect(player.page).toHaveURL(/party$/);
  await player.open("campaigns");
  await player.tap("Delete this campaign");
  await player.tap("Undo: Deleted Elsewhere");
  await expect(player.page.getByLabel("Campaign name")).toHaveValue("Elsewhere");
  await expect(player.button(/^Open Our table/)).toContainText("Maya");
});

test("Ready-made keeps what was typed", async ({ player }) => {
  await player.tap("New character");
  await player.dialog.getByLabel("Name", { exact: true }).fill("Maya");
  await player.dialog.getByLabel("Second specialty").fill("Moth lore");
  await player.tap("Ready-made");
  await player.tap("Ready-made");
  await expect(player.dialog.getByLabel("Name", { exact: true })).toHaveValue("Maya");
  await expect(player.dialog.getByLabel("First specialty")).not.toHaveValue("");
  await expect(player.dialog.getByLabel("Second specialty")).toHaveValue("Moth lore");
});

test("Ready-made keeps a typed name that it had also suggested", async ({ player }) => {
  await player.tap("New character");
  const name = player.dialog.getByLabel("Name", { exact: true });
  await player.tap("Ready-made");
  await expect(name).not.toHaveValue("");
  const suggested = await name.inputValue();
  await name.clear();
  await name.fill(suggested);
  for (let again = 0; again < 3; again++) {
    await player.tap("Ready-made");
    expect(await name.inputValue()).toBe(suggested);
  }
});

test("putting the phone away covers a town's secrets in a dialog too", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.open("town");
  await player.tap("Share");
  await player.tap("Include the secrets", "switch");
  await expect(player.dialog).toContainText("night shift");
  await player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(player.dialog).not.toContainText("night shift");
});
