import { TOWN_ENTRIES } from "../../src/small-towns/town-tables.ts";
import { expect, test } from "./support/fixtures.ts";

test("a monster waits offstage unnamed, and keeps its secrets once it is on", async ({ player }) => {
  const everything = player.page.locator("body");
  await player.open("monsters");
  for (const [kind] of TOWN_ENTRIES["The Unknown"]) await expect(player.main).toContainText(kind);
  await player.tap(/^The Long Walker The Hairy Man ✦ Porchlight’s own Serious/);
  await player.tap("Add offstage");
  await expect(player.message).toContainText("Added offstage");
  await expect(player.page.getByRole("link", { name: "The Long Walker" })).toHaveCount(0);
  await player.tap(/^Offstage/);
  await player.tap("The Long Walker", "link");
  await player.tap("Shown: omen 1", "checkbox");
  await expect(player.page.getByRole("checkbox", { name: "Shown: omen 1" })).toBeChecked();
  await player.tap("Cover the secrets");
  await expect(player.button(/^Offstage/)).toBeVisible();
  expect(await everything.innerHTML()).not.toContain("Walker");

  await player.tap(/^Offstage/);
  await player.change("Bring on stage");
  await player.tap("Cover the secrets");
  await expect(player.main).toContainText("Dogs will not go past the creek");
  await expect(player.page.getByRole("textbox", { name: /^(Omen|Weakness|Notes)/ })).toHaveCount(0);
  await player.change("Send offstage");
  await expect(player.field("Name")).toHaveCount(0);
});

test("a pack comes on stage numbered", async ({ player }) => {
  await player.open("monsters");
  await player.tap(/^Black-Eyed Kids/);
  for (let more = 0; more < 2; more++) await player.tap("More How many");
  await player.tap("Add on stage");
  await expect(player.page).toHaveURL(/#\/party$/);
  await expect(player.page.getByRole("link", { name: /^Black-Eyed Kids [1-5]/ })).toHaveCount(5);
});

test("the GM's own monster gets a weapon, a power, a resistance and an omen", async ({ player }) => {
  const resists = player.page.getByRole("group", { name: "Resists" }).getByRole("button", { name: "Ballistic" });
  const sharp = player.page.getByRole("group", { name: /^Kind of weapon/ }).getByRole("button", { name: "Sharp" });
  await player.open("monsters");
  await player.field("Monster’s name").fill("Tall Man");
  await player.tap(/^Make it/);
  await player.tap("Add a power");
  await player.field("Power’s name").fill("Loom");
  await player.field("What it does").fill("He <b>grows</b>.");
  await player.tap("Calls for a test", "switch");
  await player.tap("Run");
  await expect(player.dialog.getByRole("button", { name: "Run", pressed: true })).toBeVisible();
  await player.tap("Targets everyone", "switch");
  await player.tap("Done");
  await player.tap("Add an omen");
  await player.field("Omen 1").fill("Hats on the power lines");
  await player.field("Usual weapon").fill("Long nails");
  await resists.click();
  await sharp.click();
  await expect(sharp).toHaveAttribute("aria-pressed", "true");

  await player.page.reload();
  await player.tap(/^Offstage/);
  await expect(player.button(/^Loom/)).toContainText(
    "He <b>grows</b>. Everyone tests Run, and needs a Partial, or takes a Fear die.",
  );
  await expect(player.field("Omen 1")).toHaveValue("Hats on the power lines");
  await expect(player.field("Usual weapon")).toHaveValue("Long nails");
  await expect(resists).toHaveAttribute("aria-pressed", "true");
});

test("a monster is handed over without its secrets, unless they are uncovered", async ({ player }) => {
  await player.open("monsters");
  await player.tap(/^The Lodger/);
  await player.tap("Add on stage");
  await player.tap(/^The Lodger/, "link");
  await player.tap("Hand over");
  expect(await player.download("As a file")).not.toMatch(/give it notice|Flies in January|resists|Demon/);
  await player.tap("Close");
  await player.tap(/^Omens, weakness/);
  await player.tap("Hand over");
  await expect(player.dialog).toContainText("includes its secrets");
  expect(await player.download("As a file")).toMatch(
    /give it notice.*Flies in January|Flies in January.*give it notice/s,
  );
});
