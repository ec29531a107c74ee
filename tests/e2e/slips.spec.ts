import { expect, SAMPLE, test } from "./support/fixtures.ts";

test.use({ viewport: { width: 360, height: 640 } });

test("a double tap that opens a dialog presses nothing in it", async ({ player }) => {
  await player.doubleTap(player.button("Levels and hits"));
  await expect(player.dialog.getByRole("button", { name: /^Healthy /, pressed: true })).toBeVisible();
});

test("a double tap that closes a dialog presses nothing behind it", async ({ player }) => {
  await player.chooseBackup(SAMPLE);
  await player.doubleTap(player.button(/^Restore/));
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
  await expect(player.page).toHaveURL(/settings$/);
});

test("a double tap on a counter counts twice", async ({ player }) => {
  await player.doubleTap(player.button("Add fear"));
  await expect(player.fear).toHaveAttribute("aria-valuenow", "2");
});

test("neither a near miss nor a double tap on an offer rolls again", async ({ player }) => {
  await player.change("Face fear", [1, 2]);
  await player.page.evaluate(() => document.body.click());
  await player.result.click();
  await player.doubleTap(player.button("Take a Fear die"));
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
  await player.tab("Party");
  await player.page.reload();
  await player.change("Undo: Deleted Elsewhere");
  await player.open("campaigns");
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
  await player.tap(/^The town’s secrets/);
  await player.tap("Edit The Demon");
  await expect(player.dialog).toContainText("The Demon");
  await player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(player.page.locator("body")).not.toContainText("The Demon");
});

test("a double tap on Next turn, or on Add another like it, is one move", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.open();
  await player.doubleTap(player.button(/^Next turn/));
  await expect(player.page.getByRole("status", { name: "Turn" })).toHaveText("Bogeyman is up, in round 1");
  await player.open("sheet/bogey");
  await player.doubleTap(player.button("Add another like it"));
  await player.open("party");
  await expect(player.page.getByRole("link", { name: /^Bogeyman/ })).toHaveCount(2);
});

test("the loose dice's repeat chips stay where they are", async ({ player }) => {
  await player.open("dice");
  for (const die of ["d4", "d20"]) {
    await player.tap(die);
    await player.change(/^Roll 1d[^a]*$/);
  }
  const chips = player.button(/again$/);
  const before = await chips.allTextContents();
  for (const chip of [0, 1]) {
    await player.page.evaluate(() => document.body.click());
    await chips.nth(chip).click();
    await expect(player.result).toContainText(`${before[chip]}:`);
    expect(await chips.allTextContents()).toEqual(before);
  }
});

test("Return in the name field adds nobody until Child or Adult is chosen", async ({ player }) => {
  await player.tap("New character");
  await player.field("Name").pressSequentially("Ott\n");
  await expect(player.button("Child")).toBeFocused();
  await player.tap("Adult");
  await player.field("Name").press("Enter");
  await player.tab("Party");
  await expect(player.main.getByRole("listitem")).toHaveText([/^Ott adult/]);
});

test("at 200% text a swipe on the felt scrolls, and rolls nothing", async ({ player }) => {
  await player.page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await player.settled();
  const { x, y, width, height } = await player.page.locator(".felt").boundingBox();
  const devtools = await player.page.context().newCDPSession(player.page);
  for (let step = 0; step <= 8; step++) {
    const touchPoints = [{ x: x + width / 2, y: y + height * 0.7 - step * 15 }];
    await devtools.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.settled();
  expect(await player.main.evaluate((main) => main.scrollTop)).toBeGreaterThan(50);
  await expect(player.result).toBeEmpty();
});

test("editing a card never changes health, or gives back a spent die", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.open("sheet/bogey");
  await player.tap(/^Injured/, "checkbox");
  await expect(player.message).toContainText("Bogeyman is Torn now");
  await expect(player.page.getByRole("checkbox", { name: /^Injured/ })).toBeChecked();

  await player.open();

  await player.change("Take damage");
  await player.open("sheet/ott");
  await player.change("Child");
  await expect(player.message).toHaveText("A child has no Minor Pain, so Sheriff Ott is Scraped Up.");
  await player.change("Adult");
  for (const step of ["Less", "Less", "Less", "More", "More", "More"]) await player.change(`${step} Fight`);
  await player.open();
  await expect(player.health).toHaveAttribute("aria-valuetext", "Minor Pain");
  await expect(player.button("Fight: 0 of 2 chosen")).toBeVisible();
});

test("a modifier stays behind in its campaign", async ({ player }) => {
  await player.tap(/^Modifier/);
  await player.tap("+3");
  await player.startCampaign("Elsewhere");
  await player.tab("Tray");
  await expect(player.button("Modifier ±0")).toBeVisible();
});
