import axe from "axe-core";
import { expect, test } from "./support/fixtures.ts";

const ask = (player, question) => player.page.getByLabel("Search the rules").fill(question);

test("a question in a player's words puts its answer first", async ({ player }) => {
  await player.open("rules");
  for (const [question, answer] of [
    ["pistol", /^Fights.*Ballistic/],
    ["fear?", /^Fear.*Roll your Fear dice/],
    ["knife", /^Fights.*Sharp/],
    ["how do I win", /^A Conflict.*you win the game/],
    ["combat", /^Fights.*For initiative/],
    ["knocked out", /^Health.*Barely conscious/],
    ["what does a gun do", /^Fights.*Ballistic/],
  ]) {
    await ask(player, question);
    await expect(player.main.getByRole("article").first(), question).toHaveText(answer);
  }
  await ask(player, "what does a xylophone do");
  await expect(player.main).toContainText("Nothing on that");
  await expect(player.main.getByRole("article")).toHaveCount(0);
});

test("a hit opens its whole topic, under a button that stays where it is", async ({ player }) => {
  await player.open("rules");
  await ask(player, "pistol");
  const [hit, whole] = [player.main.getByRole("article").first(), player.button("Whole topic: Fights")];
  await expect(hit).toContainText("Ballistic");
  await expect(hit).not.toContainText("For initiative");
  const before = await whole.boundingBox();
  await whole.click();
  await expect(hit).toContainText(/For initiative.*Ballistic.*Vehicles need no roll/);
  expect(await whole.boundingBox()).toEqual(before);
  await player.page.evaluate(axe.source);
  expect((await player.page.evaluate(() => axe.run({ preload: false }))).violations).toEqual([]);
  await whole.click();
  await expect(hit).not.toContainText("For initiative");
});
