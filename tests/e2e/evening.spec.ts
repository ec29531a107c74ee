import { expect, SAMPLE, test } from "./support/fixtures.ts";

async function within(taps, player, play) {
  player.taps = 0;
  await play();
  expect(player.taps).toBeLessThanOrEqual(taps);
}

test("a whole evening, offline, within the tap budgets", async ({ launch, join, site }) => {
  const browser = await launch();
  let gm = await (await join(browser)).open();
  await gm.readyOffline();
  await site.stop();
  await gm.page.reload();
  const healthOf = (name) => gm.page.getByRole("meter", { name: `Health: ${name}` });

  const SECRETS = /Lodger|Demon|Industrialist|Derelict/;
  /** A turn, with the pause that reading a result takes. */
  const takeTurn = (faces, then) =>
    within(2, gm, async () => {
      await gm.roll(...faces);
      await gm.change(then);
    });

  await within(3, gm, async () => {
    await gm.tab("Town");
    await gm.change("Roll a town", [2, 1, 5, 1, 1, 4, 2, 1, 1, 2, 6]);
    await expect(gm.main).not.toContainText(SECRETS);
    await gm.change(/^Add its monster/);
  });
  await expect(gm.main).toContainText(/The Demon.*The Lodger/s);
  await gm.change("Add a townsperson");

  await gm.tab("Party");
  await expect(gm.main).not.toContainText(SECRETS);
  for (const [name, age] of [
    ["Maya", "Child"],
    ["Dev", "Child"],
    ["Ott", "Adult"],
  ])
    await gm.addCharacter(name, age);
  await gm.tap(/^Ott/, "link");
  await gm.field("Usual weapon").fill("Revolver");
  await gm.tap(/^Ballistic/);
  for (const route of ["party", "log", "town", ""]) {
    await gm.open(route);
    expect(await gm.page.locator("body").ariaSnapshot()).not.toMatch(SECRETS);
  }

  await gm.tab("Party");
  await gm.tap(/^Offstage/);
  await gm.change("Bring on stage: The Lodger");
  await gm.tab("Tray");
  await within(3, gm, async () => {
    await gm.tap("Group roll");
    await gm.change(/^Face fear/, [5, 5, 1, 2, 3, 4]);
    await expect(gm.dialog).toContainText("You will not let anyone stand behind you.");
    await gm.change("Apply");
  });
  await within(1, gm, () => gm.tap("Maya"));
  await within(1, gm, () => gm.tap("Ott"));
  await within(2, gm, async () => {
    await gm.tap("Spend or give back Focus");
    await gm.change(/^Spend Think/);
  });

  await gm.tab("Party");
  await gm.tap("Start a fight");
  await gm.change(/^Roll initiative/, [5, 5, 2, 2, 1, 3, 3, 6, 6]);
  await expect(gm.page.locator(".order p > span")).toHaveText(["The Lodger", "Maya", "Ott", "Dev"]);
  await gm.tap(/^The Lodger acts/);
  await expect(gm.button(/^Home Truth/)).toBeVisible();
  await takeTurn([4, 5], "Apply and next Maya: Healthy → Hurt");
  await expect(gm.result).toBeEmpty();
  await gm.roll(6, 5);
  await expect(gm.main).toContainText("Resists blunt");
  await gm.page.reload();
  await gm.change("Apply and next The Lodger: Healthy → Minor Pain");
  await expect(gm.button(/^Roll for Ott/)).toContainText("Revolver at The Lodger");
  await takeTurn([4, 5], "Apply and next The Lodger: Minor Pain → Down");
  await takeTurn([2, 2, 1], /^Next turn/);

  await gm.tap(/^Home Truth/);
  await gm.change(/^Test Think 1 chosen/, [2, 2]);
  await gm.change("Apply and next");
  await expect(gm.fear).toHaveAttribute("aria-valuenow", "1");
  await takeTurn([1, 2, 1], /^Next turn/);
  await takeTurn([4, 5], "Apply and next The Lodger: Down → Gone");
  await within(1, gm, () => gm.change(/^Undo/));
  await within(1, gm, () => gm.change(/^Redo/));
  await gm.change(/^End the fight/);
  await expect(gm.message).toHaveText("The fight ended in round 2.");
  await gm.tap("Jot a note");
  await gm.field("Note").fill("It knew Maya’s name.");
  await gm.tap("Add to the log");
  await expect(gm.message).toContainText("Noted");
  await within(2, gm, async () => {
    await gm.tab("Party");
    await gm.change("Give back Focus");
  });
  const left = await gm.page.locator(".members").allTextContents();

  await browser.close();
  gm = await join(await launch());
  await gm.page.clock.setFixedTime(Date.now() + 7 * 24 * 3600_000);
  await gm.open("party");
  expect(await gm.page.locator(".members").allTextContents()).toEqual(left);
  await expect(healthOf("The Lodger")).toHaveAttribute("aria-valuetext", "Gone");
  await gm.tab("Tray");
  await gm.tap(/^Previously in/);
  await expect(gm.dialog).toContainText(/It knew Maya’s name.*Maya: Hurt, 1 Fear/s);
  await gm.tap("Fully");
  await gm.change(/^Rest the party/);
  await gm.tab("Party");
  await expect(healthOf("Maya")).toHaveAttribute("aria-valuetext", "Healthy");
  await gm.open("log");
  await gm.change("Story only");
  await expect(gm.main).toContainText(/rested.*fight ended.*Down to Gone.*fight began.*Lodger came on stage/s);
  await expect(gm.main).not.toContainText(/Demon|Industrialist|turn/);
});

test("the shooter chooses on a ballistic critical, and a bike hurts its rider", async ({ player }) => {
  await player.addCharacter("Ott", "Adult");
  await player.addCharacter("Maya");
  for (const name of ["Attack", /^Guest/, /^Ballistic/]) await player.tap(name);
  await player.roll(6, 6);
  await expect(player.button("Apply Guest: Healthy → Down")).toBeVisible();
  await player.change("Gone instead");
  await expect(player.button(/^Apply/)).toHaveCount(0);
  for (const name of ["Levels and hits", "Take a hit", /^Bike/, "Ott"]) await player.tap(name);
  await player.change("Apply");
  await expect(player.button(/^Undo/)).toHaveAccessibleName(
    /Maya went from Healthy to Hurt; Ott went from Healthy to Minor Pain/,
  );
});

test("a town's entries are rerolled, picked and added, and shared without its secrets", async ({ player, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.restore(SAMPLE);
  await player.open("town");
  await player.tap(/^The town’s secrets/);
  await player.change("Reroll Forested", [4]);
  await player.tap("Edit The Church");
  await player.tap("Pick another");
  await player.change(/^The Library/);
  await player.tap("Add to Safe Place");
  await player.page.getByLabel("Or one of your own").fill("Gran’s porch");
  await player.change("Use my own");
  const shared = async () => {
    await player.tap("Share as text");
    return player.page.evaluate(() => navigator.clipboard.readText());
  };
  await player.tap("Share");
  const forPlayers = await shared();
  expect(forPlayers).toMatch(/Coastal.*The Library.*Gran’s porch.*mill shut/s);
  expect(forPlayers).not.toMatch(/Demon|night shift/);
});

test("the log takes notes and exports one evening as Markdown", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.open();
  await player.tap("Maya");
  await player.roll(6, 5, 1);
  await player.change(/^Undo/);
  await player.open("log");
  await player.tap("Write a note");
  await player.page.getByLabel("Note").fill("We *ran*.");
  await player.change("Add to the log");
  const [file] = await Promise.all([
    player.page.waitForEvent("download"),
    player
      .button(/^Export/)
      .first()
      .click(),
  ]);
  const lines = String(Buffer.concat(await (await file.createReadStream()).toArray())).split("\n- ");
  expect(lines).toEqual([
    expect.stringMatching(/^# Harlow’s Bend/),
    expect.stringMatching(/~~.* rolled.*6 \+ 5.*~~ \(undone\)/s),
    expect.stringContaining("Note: We \\*ran\\*."),
  ]);
});

test("the rules can be searched, and a verdict leads to its meaning", async ({ player }) => {
  await player.roll(1, 1);
  await player.tap(/^Why/, "link");
  await expect(player.page.locator(":focus")).toContainText("the GM adds a complication");
  await player.page.getByLabel("Search the rules").fill("crenshaw's GIFT");
  await expect(player.main.getByRole("term")).toHaveText(["Crenshaw’s Place"]);
  await expect(player.main).toContainText(/Ruling.*B\. Richmond.*Errin Famiglia/s);
});

test("an export of one character's entries says whose they are", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.open("log");
  await player.page.getByLabel("Whose entries").selectOption("Maya");
  expect(await player.download(/^Export/)).toMatch(/^# Harlow’s Bend: Maya, /);
});
