import { expect, SAMPLE, test } from "./support/fixtures.ts";

test("creation follows the rules unless the GM overrides them", async ({ player }) => {
  await player.tap("New character");
  await player.tap("Add character");
  await expect(player.dialog.getByRole("alert")).toHaveText("A name is needed.");
  await player.field("Name").fill("Ott");
  for (const name of ["Adult", "Less Think", "Less Think", "Less Run", "More Fight", "More Fight"])
    await player.tap(name);
  await expect(player.button("More Fight")).toBeDisabled();
  await player.tap("GM’s override", "switch");
  for (const name of ["More Fight", "More Fight"]) await player.tap(name);
  await expect(player.button("More Fight")).toBeDisabled();
  await player.tap("Add character");
  await expect(player.button("Fight: 0 of 6 chosen")).toBeVisible();
});

test("a ready-made character comes with a full card", async ({ player }) => {
  for (const name of ["New character", "Adult", "Ready-made", "Add character"]) await player.tap(name);
  await expect(player.button(/^Roll for Guest/)).toHaveCount(0);
  await player.page.locator(".roster [aria-pressed=true]").click();
  for (const name of ["Name", "Age", "Job", "Second specialty", "Gear", "Budget"])
    await expect(player.field(name)).toHaveValue(/\w/);
});

test("text saves as it is typed, and undoes as one step", async ({ player }) => {
  await player.addCharacter("Maya");
  await player.tap("Maya");
  await player.field("Notes").pressSequentially("Afraid of 井戸 and wells");
  await expect.poll(async () => JSON.stringify(await player.records())).toContain("and wells");
  await player.page.reload();
  await expect(player.field("Notes")).toHaveValue("Afraid of 井戸 and wells");
  await player.tap(/^Undo/);
  await expect(player.field("Notes")).toHaveValue("");
});

test("a deleted character comes back with Undo, even after a reload", async ({ player }) => {
  await player.addCharacter("Maya");
  await player.tap("Maya");
  await player.tap("Delete Maya");
  await expect(player.main).toContainText("Nobody here yet");
  await player.page.reload();
  await player.tap("Undo: Deleted Maya");
  await expect(player.page.getByRole("link", { name: /Maya/ })).toBeVisible();
});

test("the GM's own monster has its own track, and the town links to it", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.open("town");
  await player.tap(/^The town’s secrets/);
  await player.tap("Find or make a monster for it", "link");
  await player.field("Monster’s name").fill("Tall Man");
  await player.tap(/^Make it/);
  for (const level of ["Minor Pain", "Scraped Up"]) await player.tap(new RegExp(`^${level}`), "checkbox");
  await player.field("Call Hurt").fill("Fraying");
  await player.tap("More Think");
  await player.tap("Bring on stage");
  await player.tap("To the tray");
  await player.change("Take damage");
  await expect(player.health).toHaveAttribute("aria-valuetext", "Fraying");
  await player.tap(/^Think/);
  await player.roll(3, 3, 3);
  await expect(player.result).toContainText("Partial Success");
  await player.open("town");
  await player.tap(/^The town’s secrets/);
  await expect(player.page.getByRole("link", { name: "Tall Man" })).toBeVisible();
});

test("thirty sheets can be found, changed in place and switched to in two taps", async ({ player }) => {
  for (let batch = 0; batch < 3; batch++) {
    await player.open("monsters/the-magician");
    await player.tap(/^Cultist/);
    for (let more = 1; more < 10; more++) await player.tap("More How many");
    await player.tap("Add on stage");
    await expect(player.main.getByRole("listitem")).toHaveCount(10 * (batch + 1));
  }
  await player.page.getByLabel("Find by name").fill("cultist 27");
  await player.change("Add fear: Cultist 27");
  await player.tab("Tray");
  await player.tap("Everyone");
  await player.tap(/^Cultist 27/);
  await expect(player.button(/^Roll for/)).toHaveText("Roll for Cultist 27 2d6 − 1 Fear");
});

test("campaigns are kept apart, and a deleted one is restored", async ({ player }) => {
  await player.addCharacter("Maya");
  await player.open("campaigns");
  await player.field("New campaign’s name").fill("Winter game");
  await player.tap("Start the campaign");
  await expect(player.main).toContainText("Nobody here yet");
  await player.addCharacter("Ott");
  await player.open("campaigns");
  await player.tap("Delete this campaign");
  await player.tab("Tray");
  await expect(player.page.locator(".seat")).toHaveText(["Maya"]);
  await player.open("campaigns");
  await player.tap(/^Restore Winter game/);
  await expect(player.main.getByRole("listitem")).toHaveText([/^Ott/]);
});

test("ideas fill the five steps beside the player's own words, and outlive a reload", async ({ player }) => {
  await player.tap("New character");
  await expect(player.dialog.getByRole("heading", { level: 3 })).toHaveCount(5);
  await expect(player.field("Job")).toHaveCount(0);
  await player.field("Name").fill("Ott");
  await player.field("Gear").fill("Dad’s watch");
  for (const name of ["Adult", "Rifles", "Other specialties", "Locks", "Skeptic", "Deputy", "Toolbox", "Pickup truck"])
    await player.tap(name);
  await expect(player.button("Gossip")).toBeDisabled();
  await player.tap("Toolbox");
  await expect.poll(async () => JSON.stringify(await player.records())).toContain("watch, Pickup");
  await player.page.reload();
  for (const name of ["New character", "Add character", "Ott"]) await player.tap(name);
  const card = { "Second specialty": "Locks", Traits: "Skeptic", Job: "Deputy", Gear: "Dad’s watch, Pickup truck" };
  for (const [name, text] of Object.entries(card)) await expect(player.field(name)).toHaveValue(text);
});

test("a character made in mid-fight leaves the tray to whoever has it", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.open();
  await player.change(/^Next turn/);
  await player.addCharacter("June");
  await expect(player.button(/^Roll for Bogeyman/)).toBeVisible();
});
