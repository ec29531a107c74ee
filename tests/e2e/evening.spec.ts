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

  await gm.tab("Town");
  await gm.change("Roll a town", [2, 1, 5, 1, 1, 4, 2, 1, 1, 2, 6]);
  await expect(gm.main).toContainText(/Forested.*The Church/s);
  await expect(gm.main).not.toContainText(/Industrialist|Derelict|Demon/);
  await gm.tap(/^The town’s secrets/);
  await expect(gm.main).toContainText("The Demon");

  await gm.tab("Party");
  for (const [name, age] of [
    ["Maya", "Child"],
    ["Dev", "Child"],
    ["Ott", "Adult"],
    ["Ruth", "Adult"],
  ])
    await gm.addCharacter(name, age);
  await gm.tap("Scare or calm");
  await gm.tap(/^Ruth/, "checkbox");
  await gm.change(/^Scare/);

  await gm.tab("Tray");
  await within(1, gm, () => gm.tap("Ott"));
  await within(2, gm, async () => {
    await gm.tap("Spend or give back Focus");
    await gm.change(/^Spend Think/);
  });

  await gm.tab("Party");
  await gm.tap("Add a monster", "link");
  await gm.tap(/^Bogeyman/);
  await gm.change("Add on stage");
  await gm.tap("Start a fight");
  await gm.dialog
    .getByRole("group", { name: "Ott" })
    .getByRole("button", { name: /^Fight/ })
    .click();
  await gm.change(/^Roll initiative/, [3, 3, 2, 3, 3, 1, 4, 4, 4, 2, 2, 5, 5, 1, 1, 1, 6, 6]);
  await expect(gm.page.locator(".order p > span")).toHaveText(["Ott", "Bogeyman", "Dev", "Ruth", "Maya"]);

  await gm.tap(/^Ott acts/);
  await within(5, gm, async () => {
    for (const name of ["Attack", /^Bogeyman/, /^Blunt/]) await gm.tap(name);
    await gm.roll(3, 4);
    await gm.change("Apply to Bogeyman: Healthy → Injured");
  });
  await gm.change(/^Next turn/);
  for (const name of ["Attack", /^Maya/, /^Sharp/]) await gm.tap(name);
  await gm.roll(5, 6);
  await gm.page.reload();
  await gm.tap("Change");
  await expect(gm.dialog).toContainText("Healthy → Hurt");
  await gm.tap("Injured");
  await gm.change("Apply");

  await gm.tap("Ruth");
  await within(5, gm, async () => {
    for (const name of ["Attack", /^Bogeyman/, /^Car/]) await gm.tap(name);
    await gm.change("Apply");
  });
  for (let turn = 0; turn < 5; turn++) await gm.change(/^Next turn/);
  await expect(gm.button(/^Next turn/)).toContainText("Now Dev, round 2");
  await within(1, gm, () => gm.change(/^Undo/));
  await gm.tap("Maya");
  await within(1, gm, () => gm.change("Heal"));
  await within(2, gm, async () => {
    await gm.tab("Party");
    await gm.change("Give back Focus");
  });
  const left = await gm.page.locator(".order, .members").allTextContents();

  await browser.close();
  gm = await (await join(await launch())).open("party");
  expect(await gm.page.locator(".order, .members").allTextContents()).toEqual(left);
  await expect(healthOf("Maya")).toHaveAttribute("aria-valuetext", "Hurt");
  await expect(healthOf("Bogeyman")).toHaveAttribute("aria-valuetext", "Gone");
  await expect(gm.page.getByRole("meter", { name: "Fear: Dev" })).toHaveAttribute("aria-valuenow", "1");
  await expect(gm.button("Fight 2, Think 2, Run 1, Ott")).toBeAttached();
  await gm.tab("Town");
  await expect(gm.main).toContainText("Forested");
  await expect(gm.main).not.toContainText("The Demon");
  await gm.open("log");
  await gm.page.getByLabel("Whose entries").selectOption("Bogeyman");
  await expect(gm.main.getByRole("listitem").first()).toContainText("Car impact: Bogeyman went from Injured to Gone");
});

test("the shooter chooses on a ballistic critical, and a bike hurts its rider", async ({ player }) => {
  await player.addCharacter("Ott", "Adult");
  await player.addCharacter("Maya");
  for (const name of ["Attack", /^Guest/, /^Ballistic/]) await player.tap(name);
  await player.roll(6, 6);
  await expect(player.button(/^Apply to Guest/)).toHaveText([/^Down/, /^Gone/]);
  await player.change("Apply to Guest: Healthy → Down");
  await expect(player.button(/^Apply to Guest/)).toHaveCount(0);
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
