import { expect } from "@playwright/test";

import { askOf } from "../../../src/murky/engine.ts";
import { beatsOf } from "../../../src/murky/game.ts";
import { waitsForPlayer } from "../../../src/murky/play.ts";
import { CHOICE_NAMES } from "../../../src/murky/readings.ts";

export const region = (player, name) => player.page.getByRole("region", { name, exact: true });

/** The answers of the stored game. */
export const answersOf = async (player) => (await player.records())["state/solo/game"]?.answers;

/** Makes a move, and waits until the story tells of it. */
export async function move(player, name, faces = []) {
  const story = player.page.getByRole("log");
  const before = await story.textContent();
  await player.dice(...faces);
  await player.tap(name);
  await expect(story).not.toHaveText(before);
}

/** Starts a game, and waits until its story has replaced the last one's. */
export async function newGame(player, faces = []) {
  const story = player.page.getByRole("log");
  await player.button("New game").waitFor();
  const [left] = await story.elementHandles();
  await player.dice(...faces);
  await player.tap("New game");
  await left?.waitForElementState("hidden");
  await story.waitFor();
}

export async function throwDice(player, ...faces) {
  for (const face of faces) await move(player, "Throw", [face]);
}

/** The buttons that play a game out. */
export const tapsOf = (game) =>
  beatsOf(game).flatMap(({ before, answer }) => {
    if (!waitsForPlayer(before)) return [];
    return CHOICE_NAMES[answer] ?? (askOf(before).purpose === "round" ? "Throw" : "Search");
  });
