import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FACES } from "../../../src/dice/distribution.ts";
import { CHART, OUTCOMES, oddsOf, readChart } from "../../../src/small-towns/chart.ts";
import { arithmeticOf, outcomeIfUnhurt, outcomeOf, totalOf } from "../../../src/small-towns/test.ts";
import vectors from "../../fixtures/small-towns.json";

const LETTERS = {
  "Critical Failure": "X",
  Failure: "f",
  "Partial Success": "p",
  Success: "s",
  "Critical Success": "!",
};
const TOTALS = [-30, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 50];
const row = (level, naturalCriticals, base = 7) =>
  TOTALS.map((total) => LETTERS[readChart(total, base, { level, naturalCriticals })]).join("");
const aTest = (details) => ({
  focusDice: [],
  fearDice: [],
  modifier: 0,
  level: "Healthy",
  naturalCriticals: false,
  ...details,
});

describe("the chart, from −30 through 1–13 to 50", () => {
  test.each([
    ["Healthy", "XXXffffpssss!!!", "fffffffpsssssss"],
    ["Minor Pain", "XXXffffpssss!!!", "fffffffpsssssss"],
    ["Scraped Up", "XXXffffpssss!!!", "fffffffpsssssss"],
    ["Hurt", "XXXffffpppps!!!", "fffffffppppssss"],
    ["Injured", "XXXfffffppps!!!", "ffffffffpppssss"],
    ["Down", "XXXXXfffppps!!!", "XXXXXfffpppssss"],
  ])("%s", (level, byTheBook, withNaturalCriticals) => {
    expect(row(level, false)).toBe(byTheBook);
    expect(row(level, false, 12)).toBe(byTheBook);
    expect(row(level, true)).toBe(withNaturalCriticals);
    expect(row(level, true, 2)).toBe("X".repeat(TOTALS.length));
    expect(row(level, true, 12)).toBe("!".repeat(TOTALS.length));
  });
});

test("11 on the 2d6 and 6 on a Fear die is a Failure", () => {
  expect(outcomeOf(aTest({ base: [5, 6], fearDice: [6] }))).toBe("Failure");
});

test("a roll shows its arithmetic, and what injury changed", () => {
  const roll = aTest({ base: [5, 4], focusDice: [3], fearDice: [4], specialty: "Bugs", modifier: -1, level: "Hurt" });
  expect([arithmeticOf(roll), totalOf(roll)]).toEqual(["5 + 4 + 3 − 4 + 2 − 1", 9]);
  expect([outcomeOf(roll), outcomeIfUnhurt(roll)]).toEqual(["Partial Success", "Success"]);
  expect(outcomeIfUnhurt({ ...roll, modifier: 1 })).toBeUndefined();
});

test.each(vectors.odds)(
  "odds with $focus Focus, $fear Fear, $bonus bonus, $level",
  ({ focus, fear, bonus, level, ways, outOf }) => {
    expect(oddsOf(focus, fear, bonus, { level, naturalCriticals: false })).toEqual({ ways, outOf });
  },
);

test("odds agree with reading every possible throw, house rule or not", () => {
  const small = fc.integer({ min: 0, max: 1 });
  const levels = fc.constantFrom(...Object.keys(CHART));
  fc.assert(
    fc.property(
      small,
      small,
      fc.integer({ min: -8, max: 8 }),
      levels,
      fc.boolean(),
      (focus, fear, modifier, level, naturalCriticals) => {
        let throws = [[]];
        for (let die = 0; die < 2 + focus + fear; die++)
          throws = throws.flatMap((faces) => FACES.map((face) => [...faces, face]));
        const ways = Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0]));
        for (const [a, b, ...rest] of throws) {
          ways[
            outcomeOf({
              base: [a, b],
              focusDice: rest.slice(0, focus),
              fearDice: rest.slice(focus),
              modifier,
              level,
              naturalCriticals,
            })
          ]++;
        }
        expect(oddsOf(focus, fear, modifier, { level, naturalCriticals })).toEqual({ ways, outOf: throws.length });
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("the largest handful is still counted exactly", () => {
  expect(oddsOf(6, 6, 0, { level: "Healthy", naturalCriticals: true })).toMatchObject({
    outOf: 6 ** 14,
    ways: { "Critical Failure": 6 ** 12, "Critical Success": 6 ** 12 },
  });
});
