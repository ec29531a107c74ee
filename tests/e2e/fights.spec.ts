import { expect, test } from "./support/fixtures.ts";

/** Ott, then the monster, then Maya. */
async function startFight(player, monster = /^Bogeyman/) {
  await player.addCharacter("Ott", "Adult");
  await player.addCharacter("Maya");
  await player.tab("Party");
  await player.tap("Start a fight");
  await player.dialog.getByLabel("Ott’s called-out initiative").fill(" 13 ");
  await player.dialog.getByLabel("Maya’s called-out initiative").fill("−1");
  await player.tap("Add a monster");
  await player.tap(monster);
  await expect(player.button(/^Roll initiative/)).toContainText("3 chosen");
  await player.change(/^Roll initiative/);
  await player.tap(/^Ott acts/);
}

const seatNames = (player) => player.page.locator(".seat").evaluateAll((all) => all.map((one) => one.ariaLabel));

test("called-out initiatives outlast adding a monster, and the order can be changed", async ({ player }) => {
  await startFight(player);
  expect(await seatNames(player)).toEqual(["Ott", "Bogeyman", "Maya"]);
  await player.tab("Party");
  await player.change("Maya goes earlier");
  await player.tab("Tray");
  expect(await seatNames(player)).toEqual(["Ott", "Maya", "Bogeyman"]);
  await player.addCharacter("Dev");
  await expect(player.button(/^Roll for Ott/)).toContainText("Fists at Bogeyman");
});

test("an initiative that is not a number is named, and starts nothing", async ({ player }) => {
  await player.addCharacter("Ott", "Adult");
  await player.tab("Party");
  await player.tap("Start a fight");
  await player.dialog.getByLabel("Ott’s called-out initiative").fill("1e1");
  await expect(player.dialog).toContainText("An initiative is a whole number");
  await expect(player.button(/^Roll initiative/)).toBeDisabled();
});

test("a hit waits through a reload, a pass and another roll, until it is dismissed", async ({ player }) => {
  await startFight(player);
  await player.roll(5, 4);
  await player.page.reload();
  for (const name of ["Pass the turn", "Face fear"]) {
    await player.tap(name);
    await expect(player.message).toContainText("Apply or dismiss Ott’s hit");
  }
  await player.change("Dismiss the hit");
  await player.change(/^Next turn/);
  await expect(player.result).toBeEmpty();
  await expect(player.page.getByRole("status", { name: "Turn" })).toContainText("Bogeyman is up");
  await expect(player.health).toHaveAttribute("aria-valuetext", "Healthy");
});

test("harm marked by hand is not offered again", async ({ player }) => {
  await startFight(player);
  await player.roll(1, 2);
  await player.change(/^Next turn/);
  await player.roll(5, 4);
  await expect(player.button(/^Apply and next/)).toContainText("Ott");
  await player.tap("Ott");
  await player.change(/^(Take )?damage/i);
  await expect(player.button(/^Apply/)).toHaveCount(0);
});

test("a double tap on Roll does not apply the hit", async ({ player }) => {
  await startFight(player);
  await player.dice(5, 4);
  await player.doubleTap(player.button(/^Roll for Ott/));
  await expect(player.button(/^Apply and next/)).toBeVisible();
});

test("an attack with no target says what to tell the GM", async ({ player }) => {
  await player.addCharacter("Maya");
  for (const name of ["Attack", /^Sharp/]) await player.tap(name);
  await player.roll(5, 4);
  await expect(player.page.getByRole("status", { name: "For the GM" })).toHaveText(
    "Tell the GM: Sharp, Success Hurt (1)",
  );
  await player.roll(1, 2);
  await expect(player.result).toContainText("Failure");
});

test("a group roll's results wait through a reload", async ({ player }) => {
  await player.addCharacter("Ott", "Adult");
  await player.addCharacter("Maya");
  for (const name of ["Group roll", "Run", "1 damage"]) await player.tap(name);
  await player.dialog.getByRole("group", { name: "Ott" }).getByRole("button", { name: /^Run/ }).click();
  await player.change(/^Test Run/, [2, 2, 4, 1, 2]);
  await player.page.reload();
  await player.tap("Group roll: results waiting");
  await expect(player.dialog.getByRole("listitem")).toHaveText([
    /Ott Success 2 \+ 2 \+ 4 = 8/,
    /Maya Failure.*Scraped Up/,
  ]);
  await player.change("Apply");
  await expect(player.health).toHaveAttribute("aria-valuetext", "Scraped Up");
});

test("a monster added during a fight joins it, and five of a kind can be told apart at 360 px", async ({ player }) => {
  await player.page.setViewportSize({ width: 360, height: 740 });
  await startFight(player);
  await player.open("monsters");
  await player.tap(/^Black-Eyed Kid/);
  for (let more = 0; more < 2; more++) await player.tap("More How many");
  await player.tap("Add on stage");
  await expect(player.page.locator(".order li")).toHaveCount(8);
  for (const name of ["Ott", "Maya", "Bogeyman"]) await player.change(`${name} leaves the fight`);
  await player.tab("Tray");
  const endings = await player.page
    .locator(".seat .distinct > :last-child")
    .evaluateAll((all) => all.filter((one) => one.scrollWidth <= one.clientWidth).map((one) => one.textContent.trim()));
  expect(endings.sort()).toEqual(["1", "2", "3", "4", "5"]);
});

test("a hit on the wrong target is moved with the same dice, and the tray can go back to whoever is up", async ({
  player,
}) => {
  await startFight(player);
  await player.tap("Maya");
  await player.change("Back to Ott");
  await player.roll(5, 4);
  for (const name of ["Amend", "Another target or weapon", /^Maya/]) await player.tap(name);
  await player.change(/^Sharp/);
  await expect(player.result).toContainText("5 + 4 = 9");
  await expect(player.button("Apply and next Maya: Healthy → Hurt")).toBeVisible();
});
