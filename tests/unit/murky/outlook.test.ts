import { describe, expect, test } from "vitest";
import { sum } from "../../../src/dice/distribution.ts";
import { askOf } from "../../../src/murky/engine.ts";
import { needOf } from "../../../src/murky/needs.ts";
import { chanceOfReaching, outcomesAt } from "../../../src/murky/outlook.ts";
import { PLACE_NAMES } from "../../../src/murky/places.ts";
import { compareChances } from "../../../src/ui/screens/murky/figures.ts";
import { play, turnStart } from "./support.ts";

describe("what a place holds", () => {
  test.each([
    ["den", {}, { "Nothing happens": 4 / 6, Conflict: 2 / 6 }],
    ["swamp", {}, { "Nothing happens": 4 / 6, "Raise a stat": 1 / 6, Conflict: 1 / 6 }],
    ["store", { stats: [3, 1, 1] }, { "Raise a stat": 2 / 6, "Test failed": 4 / 6 }],
    ["library", {}, { "Nothing happens": 1 }],
    ["police", { statuses: ["Wounded"] }, { "Sent on: Doctor’s Office": 1 }],
    ["post", { postOffice: "visited" }, { "No mail": 5 / 6, "Your parcel · Physical +2": 1 / 6 }],
    [
      "road",
      { statuses: ["Traumatized"] },
      {
        "Nothing happens": 4 / 6,
        "Raise a stat": 1 / 12,
        "Test failed": 1 / 12,
        "Traumatized again, you lose": 1 / 9,
        Conflict: 1 / 18,
      },
    ],
  ])("%s, for a Hunter with %j", (place, who, chances) => {
    const outcomes = outcomesAt(place, turnStart(who).investigator);
    expect(Object.fromEntries(outcomes.map(({ reading, chance }) => [reading, chance]))).toEqual(
      Object.fromEntries(Object.entries(chances).map(([reading, chance]) => [reading, expect.closeTo(chance, 9)])),
    );
  });

  test.each(Object.keys(PLACE_NAMES))("the chances at %s add up to 1", (place) => {
    expect(sum(outcomesAt(place, turnStart().investigator).map(({ chance }) => chance))).toBeCloseTo(1, 9);
  });

  // One visit to town in 36 is sent round again by the police.
  test.each([
    ["town", [], 1 / 3],
    ["swamp", [], 1 / 9],
    ["doctor", [], (1 / 18) * (36 / 35)],
    ["doctor", ["Wounded"], 1 / 9],
    ["road", [], 1 / 6 + (1 / 54) * (36 / 35)],
  ])("the chance of reaching %s, with %j", (place, statuses, chance) => {
    expect(chanceOfReaching(place, turnStart({ statuses }).investigator)).toBeCloseTo(chance, 7);
  });
});

test.each([
  [
    [9, 1, 1],
    [],
    "",
    "You need a 3",
    "A 3 or more leaves it Beaten. A 2 ends the Conflict. A 1 leaves you Wounded.",
    false,
  ],
  [[5, 1, 1], [], "", "Only a 6 gets you out", "A 6 ends the Conflict. A 5 or less leaves you Wounded.", false],
  [[4, 1, 1], ["Wounded"], "", "It is too strong for you", "Any die leaves you Wounded again, and you lose.", true],
  [[11, 11, 11], [], "11", "You cannot miss", "Any die wins the game.", true],
  [[1, 1, 1], [], "11", "It is too strong for you", "Any die leaves you Horrified, and you lose.", true],
])("what %j, with %j, needs after the Conflict dice “%s”", (stats, statuses, dice, headline, stakes, decides) => {
  const state = play(turnStart({ stats, statuses }), `561${dice}`);
  expect(needOf(state, askOf(state).stat)).toEqual({ headline, stakes, decides });
});

test.each([
  [[0.25, 0.26], "25.00%, 26.00% best"],
  [[0.00891, 0.00894], "0.891%, 0.894% best"],
  [[0.008941, 0.008944, 0.001], "0.8941%, 0.8944% best, 0.1000%"],
  [[0.0089400001, 0.00894, 0.001], "0.89% best, 0.89% best, 0.10%"],
])("of %j, only figures that read the same are both best", (chances, reading) => {
  const figures = compareChances(chances).map(({ text, isBest }) => (isBest ? `${text} best` : text));
  expect(figures.join(", ")).toBe(reading);
});
