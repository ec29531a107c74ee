import { expect, test } from "./support/fixtures.ts";

/** Forested, the Industrialist, a Derelict Place, the Church twice, and the Demon. */
const DICE = [2, 1, 5, 1, 1, 4, 2, 4, 2, 2, 6];

async function prepare(player) {
  await player.tab("Town");
  await player.change("Roll a town", DICE);
  await expect(player.main).not.toContainText(/Industrialist|Augustus|Derelict|Sawmill|Demon/);
  await player.change(/^Add its monster/);
}

test("three taps give a named town with a premise, two Safe Places and its monster", async ({ player }) => {
  await prepare(player);
  expect(player.taps).toBe(3);
  await expect(player.button(/^Bring on stage/)).toHaveCount(1);
  await expect(player.main.getByText(/^Safe Place · /)).toHaveCount(2);
  await expect(player.main.getByText("Safe Place · The Church")).toHaveCount(1);
  const premise = player.field("Premise, for the GM alone");
  await expect(premise).toHaveValue(/woods.*Sawmill.*Augustus.*Chapel/);
  await player.change("Reroll Derelict Place", [1, 1]);
  await expect(player.main).not.toContainText("Derelict Place");
  await expect(premise).not.toHaveValue(/Sawmill/);
});

test("players see an entry once it is revealed, and never its notes", async ({ player }) => {
  await prepare(player);
  await player.tap("Edit Derelict Place");
  await player.field("Name").fill("Gran’s mill");
  await player.field("Notes, for the GM alone").fill("Key under the mat");
  await player.field("What its Fear does").fill("You hear the saw");
  await player.tap("Done");
  await player.change("Reveal: Derelict Place");
  await player.change("Cover the secrets");
  await expect(player.main).toContainText(/Gran’s mill.*You hear the saw/);
  await player.tap("Share");
  await expect(player.dialog).toContainText(/only what the players know.*Gran’s mill/s);
  await expect(player.page.locator("body")).not.toContainText(/Key under|Augustus|Demon/);
  await player.tap("Close");
  await player.open("log");
  await expect(player.main).toContainText("Revealed: Gran’s mill (Derelict Place)");
  await expect(player.main).not.toContainText(/Key under|Augustus|Demon/);
});

test("a replaced premise waits in the log, for the GM alone", async ({ player }) => {
  await prepare(player);
  await player.field("Premise, for the GM alone").fill("The mayor did it");
  await player.change("New premise");
  await player.change("Cover the secrets");
  await player.open("log");
  await player.page.getByText("The words it replaced").click();
  await expect(player.button(/^Secret words/)).toBeVisible();
  await expect(player.main).not.toContainText("The mayor did it");
  await player.tap(/^Secret words/);
  await expect(player.main).toContainText("The mayor did it");
});

test("townsfolk stay unseen until they are brought on stage", async ({ player }) => {
  await prepare(player);
  const folk = player.main.locator("section", { hasText: "Townsfolk" });
  await player.change("Add a townsperson");
  await player.change("Add a townsperson");
  await expect(folk.getByRole("link")).toHaveCount(2);
  const [met, unmet] = await folk.locator("b").allTextContents();
  await player.change(`Bring on stage: ${met}`);
  await player.change("Cover the secrets");
  await expect(player.main).not.toContainText(unmet);
  await player.tap(new RegExp(`^${met}`), "link");
  await expect(player.page).toHaveURL(/#\/sheet\//);
});

test("the secrets can be shared with another GM, but only from the GM's view", async ({ player }) => {
  await prepare(player);
  await player.tap("Share");
  await expect(player.dialog).not.toContainText("Demon");
  await player.tap("Include the secrets", "switch");
  await expect(player.dialog).toContainText(/for another GM.*The Demon/s);
  await player.tap("Close");
  await player.change("Cover the secrets");
  await player.tap("Share");
  await expect(player.dialog.getByRole("switch")).toHaveCount(0);
});

for (const takeBack of [/^Undo/, "Make secret: The Demon"]) {
  test(`a reveal taken back by ${takeBack} leaves the log, its export and the recap`, async ({ player }) => {
    await prepare(player);
    await player.change("Reveal: The Demon");
    await player.change(takeBack);
    await player.open("log");
    expect(await player.download(/^Export/)).not.toMatch(/Demon|Lodger/);
    await player.tap("Previously…");
    await player.settled();
    await expect(player.page.locator("body")).not.toContainText(/Demon|Lodger/);
  });
}
