import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { narrate } from "../../../src/murky/narration.ts";
import { areaGuide, placeGuides } from "../../../src/murky/places.ts";
import { promptOf, stakesOf, writeStakes } from "../../../src/murky/readings.ts";
import { SCENES } from "../../../src/murky/scenes.ts";
import { storyOf, verdictOf } from "../../../src/murky/story.ts";
import { anyGame, gameOf, QUICK, QUICK_WIN, stateAfter } from "./support.ts";

const linesOf = (game) => narrate(game).flatMap(({ lines }) => lines);
const lastTurn = (answers) => narrate(gameOf(answers)).at(-1);

describe("narration", () => {
  test("shows every die of any game with what it decided", () => {
    const check = (game) => {
      const lines = linesOf(game);
      expect(lines.map(({ die }) => die ?? "?").join("")).toBe(game.answers.replace(/\D/g, "?"));
      expect(lines.filter(({ prompt, reading }) => !prompt || !reading)).toEqual([]);
      expect([storyOf(game), ...lines.map(({ prompt }) => prompt)].join()).not.toMatch(/undefined|null|NaN/);
    };
    fc.assert(fc.property(anyGame, check), QUICK);
  });

  test("never rewrites a line as the game grows", () => {
    const check = (game, cut) => {
      const earlier = linesOf({ ...game, answers: game.answers.slice(0, cut) });
      expect(linesOf(game).slice(0, cut)).toEqual(earlier);
    };
    fc.assert(fc.property(anyGame, fc.nat(60), check), QUICK);
  });

  test("can reach every line written, and is silent only on numbers, classes and directions", () => {
    const lines = [...fc.sample(anyGame, { ...QUICK, numRuns: 1500 }), gameOf(QUICK_WIN)].flatMap(linesOf);
    const told = [...new Set(lines.map(({ text }) => text))].join("\n");
    expect(
      Object.values(SCENES)
        .flat()
        .filter((line) => !told.includes(line)),
    ).toEqual([]);
    const silent = lines.filter(
      ({ text, reading }) => !text && !/\d$|Town|Creek|Road|Farmhouse|Hunter|Professor|Alienist/.test(reading),
    );
    expect(silent).toEqual([]);
  });

  test("uses all of a scene's lines before repeating one", () => {
    const turns = narrate(gameOf(`4441${"532".repeat(SCENES.quiet.length)}`)).slice(1);
    expect(turns.map(({ lines }) => lines.at(-1).text).sort()).toEqual(SCENES.quiet.toSorted());
  });

  test.each([
    ["4441 13 6 6 2", "town police crenshaw den"],
    ["4441 551 13", "town police doctor"],
  ])("traces the path of %s", (answers, path) => {
    expect(lastTurn(answers).path.join(" ")).toBe(path);
  });

  test.each([
    ["from the die that says so", "4441 3 6 2", [false, true, true]],
    ["in camp", "4441 5 1 c 2", [false, false, true, true]],
    ["only until the next turn", "4441 362 11", [false, false]],
  ])("it is night %s", (_, answers, nights) => {
    expect(lastTurn(answers).lines.map(({ night }) => night)).toEqual(nights);
  });

  test("gives a Conflict round by round", () => {
    expect(lastTurn("6661 561 615").lines.slice(2)).toMatchObject([
      { reading: "Conflict", tone: "danger", place: "den", round: null },
      { die: 6, reading: "The Creature is Beaten", tone: "good", round: { stat: 0, total: 12 } },
      { die: 1, reading: "Traumatized", tone: "bad", round: { stat: 1, total: 7 } },
      { die: 5, reading: "The Conflict breaks off", tone: "plain", round: { stat: 2, total: 11 } },
    ]);
  });
});

test.each([
  ["4", "Your Mental", [1, 2, 3, 4, 5, 6].map((face) => `${face}: Mental ${face}`)],
  ["4441 3", "Day or night", ["1–4: Day", "5–6: Night"]],
  ["4441 12", "Physical test: roll under 4", ["1–3: Raise a stat", "4–6: Test failed"]],
  ["4441 56", "What you find", ["1: Conflict", "2–5: Nothing happens", "6: Conflict"]],
  ["4441 51", "Camp here tonight?", []],
  [
    "6661 551 561",
    "Round 1: die + Physical 6 against 11",
    ["1–4: Wounded again, you lose", "5: The Conflict breaks off", "6: The Creature is Beaten"],
  ],
])("after %s the player is asked: %s", (answers, prompt, stakes) => {
  const state = stateAfter(answers);
  expect([promptOf(state), writeStakes(stakesOf(state))]).toEqual([prompt, stakes.join("; ")]);
});

test.each([
  [QUICK_WIN, /won on turn 1 \(Creature’s Den\).*Beaten, Outsmarted and Dominated/],
  ["1111 536 111", /lost on turn 1 \(River Bottoms\): one Conflict left you Wounded, Traumatized and Horrified/],
  ["1111 466 466", /lost on turn 2 \(Desolate Farmhouse\).*a roll of 6 left you Horrified again/],
  ["4441 551 561 3", /already Wounded, and a Physical total of 7, short of 11, left you Wounded again/],
])("the verdict on %s says why, and closes the story", (answers, reason) => {
  const game = gameOf(answers);
  expect(verdictOf(game)).toMatch(reason);
  expect(storyOf(game).split("\n").at(-1)).toBe(verdictOf(game));
});

test("an unfinished game has a story but no verdict", () => {
  const game = gameOf("4441 51g", true);
  expect(verdictOf(game)).toBeNull();
  expect(storyOf(game)).toMatch(/gentler county.*Turn 1\n\[5\] Murky Creek\.\n\[1\] Swamplands.*\[choice\] Move on/s);
});

test("the guide covers all fourteen places, with routes taken from the rules", () => {
  expect(placeGuides()).toHaveLength(14);
  expect(areaGuide()).toBe("1–2: Town of Murky. 3: Lone Stretch of Road. 4: Desolate Farmhouse. 5–6: Murky Creek.");
  const withRulings = placeGuides().filter(({ ruling }) => ruling);
  expect(withRulings.map(({ place }) => place)).toEqual(["road", "farmhouse", "crenshaw"]);
});
