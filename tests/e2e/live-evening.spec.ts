import { accept, agreed, barOf, connectionOf, expect, host, storedOn, test } from "./support/table.ts";

const healthOf = ({ page }, name) => page.getByRole("meter", { name: `Health: ${name}` });

test("an evening on a GM's phone, three players' and a table screen", async ({ newPhone }) => {
  test.slow();
  const [gm, maya, dev, ott] = [await newPhone(), await newPhone(), await newPhone(), await newPhone()];
  const screen = await newPhone({ viewport: { width: 1280, height: 720 } });
  const players = [maya, dev, ott];

  await gm.open("town");
  await gm.change("Roll a town", [2, 1, 5, 1, 1, 4, 2, 1, 1, 2, 6]);
  await gm.change(/^Add its monster/);
  await gm.tab("Party");
  await gm.addCharacter("Maya");
  const link = await host(gm);

  // One picks a character, one makes one, and one brings their own.
  await accept(maya, link, "Maya");
  expect(maya.taps).toBe(2);
  await accept(dev, link);
  await dev.addCharacter("Dev");
  await expect(dev.button(/^Roll for Dev/)).toBeVisible();
  await ott.open();
  await ott.addCharacter("Ott", "Adult");
  await accept(ott, link);
  await ott.tap("Bring Ott");
  await expect(ott.button(/^Roll for Ott/)).toBeVisible();
  await accept(screen, link);
  await screen.tap("Be the table screen", "link");
  await expect(gm.page.getByRole("list", { name: "At the table" }).getByText("connected")).toHaveCount(4);
  await expect(connectionOf(gm)).toHaveText("Connected: 5 phones");

  await maya.roll(6, 5);
  await expect(barOf(dev)).toContainText("Maya rolled Success 11");
  await expect(dev.result).toBeEmpty();
  await expect(screen.result).toContainText("Maya rolled Success 6 + 5 = 11");

  await gm.tab("Party");
  await gm.tap("Take damage: Dev");
  await expect(dev.message).toHaveText(/^From the GM: Dev went from Healthy to/);
  await gm.tap(/^Undo/);
  await expect(dev.health).toHaveAttribute("aria-valuetext", "Healthy");

  await maya.tab("Town");
  await expect(maya.main).toContainText("Forested");
  await expect(maya.main).not.toContainText("Industrialist");
  await gm.tab("Town");
  await gm.tap(/^The town’s secrets/);
  await gm.tap("Reveal: The Industrialist");
  await expect(maya.main).toContainText("Industrialist");
  await maya.tab("Tray");

  await gm.tab("Party");
  await gm.tap(/^Offstage/);
  await gm.change("Bring on stage: The Lodger");
  await gm.tab("Tray");
  gm.taps = 0;
  await gm.tap("Group roll");
  await gm.tap(/^Ask their phones/);
  await expect(maya.dialog).toContainText("The GM asks you to face fear.");
  await maya.dice(5, 6);
  await maya.tap(/^face fear Maya/i);
  await expect(dev.dialog).toBeVisible();
  await dev.dice(1, 2);
  await dev.tap(/^face fear Dev/i);
  await expect(gm.dialog.getByRole("listitem")).toHaveText([/Maya Success/, /Dev .*Failure.*\+1 Fear/]);
  await gm.tap("Ott", "checkbox");
  await gm.dice(6, 5);
  await gm.tap(/^Roll for the rest/);
  await gm.tap("Apply");
  // Three, and two to roll for someone.
  expect(gm.taps).toBe(5);
  for (const player of players) await expect(player.page.getByRole("dialog")).toHaveCount(0);
  await expect(dev.fear).toHaveAttribute("aria-valuenow", "1");

  await gm.tab("Party");
  await gm.tap("Start a fight");
  await gm.field("The Lodger’s called-out initiative").fill("10");
  await gm.tap(/^Ask their phones/);
  await expect(maya.dialog).toContainText("The GM asks you to roll initiative.");
  await maya.tap(/^Run: 0 of/);
  for (const [player, faces] of [
    [maya, [6, 6, 1]],
    [dev, [2, 2, 1]],
    [ott, [4, 4]],
  ]) {
    await expect(player.dialog).toBeVisible();
    await player.dice(...faces);
    await player.tap(/^roll initiative \w/i);
  }
  await expect(gm.dialog.getByRole("listitem")).toHaveCount(3);
  await expect(gm.dialog).toContainText("Maya 13");
  await gm.dice(1, 1);
  await gm.tap("Start the fight");
  await expect(screen.page.locator(".board b")).toHaveText(["Maya", "The Lodger", "Ott", "Dev"]);
  await gm.tab("Tray");
  for (const player of players) await expect(player.page.getByRole("dialog")).toHaveCount(0);

  await expect(maya.button("Your turn")).toBeVisible();
  await expect(maya.button(/^Roll for Maya/)).toContainText("at The Lodger");
  await maya.roll(6, 5);
  await expect(maya.main).toContainText("The GM settles the harm");
  await expect(gm.main).toContainText("Resists blunt");
  await gm.change("Apply and next The Lodger: Healthy → Minor Pain");
  await gm.roll(4, 5);
  await gm.change("Apply and next Maya: Healthy → Hurt");
  await expect(maya.health).toHaveAttribute("aria-valuetext", "Hurt");
  await expect(ott.button(/^Roll for Ott/)).toContainText("at The Lodger");
  await ott.roll(1, 2);
  await ott.tap(/^Next turn/);
  await expect(screen.page.locator(".board [aria-current] b")).toHaveText("Dev");
  await expect(dev.button("Your turn")).toBeVisible();

  await gm.tap("Roll in secret");
  await expect(connectionOf(gm)).toContainText("rolling in secret");
  await gm.seat("The Lodger");
  await gm.roll(1, 1);
  await gm.tap("Roll in secret");
  await gm.tab("Party");
  await gm.tap("End the fight");
  await dev.tab("Party");
  await expect(healthOf(dev, "The Lodger")).toHaveAttribute("aria-valuetext", "Minor Pain");
  await expect(dev.page.getByRole("list", { name: "Order of the fight" })).toHaveCount(0);
  await expect(dev.button("Add fear: Maya")).toBeHidden();
  await dev.tap(/^Maya/, "link");
  await expect(dev.field("Notes")).toBeDisabled();
  await dev.page.reload();
  await maya.writeNote("It came through the wall");

  const { rolls } = await agreed(gm, ...players, screen);
  expect(rolls).toHaveLength(7);
  expect((await storedOn(gm)).log.filter(({ secret }) => secret)).toHaveLength(1);
  await gm.open("log");
  await expect(gm.main).toContainText("It came through the wall");
  await ott.tap(/^Connected/, "link");

  await ott.tap(/^Leave the table/);
  await expect(barOf(ott)).toHaveCount(0);
  await ott.tap("Heal: The Lodger");
  await expect(healthOf(ott, "The Lodger")).toHaveAttribute("aria-valuetext", "Healthy");
  await expect(connectionOf(gm)).toHaveText("Connected: 4 phones");
});
