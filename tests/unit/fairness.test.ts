import { expect, test } from "vitest";
import { chiSquareTail, faceFairness, totalFairness } from "../../src/dice/fairness.ts";

test.each([
  [11.0705, 5, 0.05],
  [20.515, 5, 0.001],
  [4.3515, 5, 0.5],
  [18.307, 10, 0.05],
  [2.5582, 10, 0.99],
  [0, 5, 1],
  [500, 5, 0],
  [1e6, 10, 0],
])("a chi-square of %f with %i degrees of freedom has the tabulated tail %f", (statistic, freedom, tail) => {
  expect(chiSquareTail(statistic, freedom)).toBeCloseTo(tail, 4);
});

test("a short run gets no verdict, and a loaded die a damning one", () => {
  expect(faceFairness([9, 0, 0, 0, 0, 0]).chance).toBeUndefined();
  expect(faceFairness([10, 10, 10, 10, 10, 70]).chance).toBeLessThan(1e-9);
});

test("totals are held against the 2d6 triangle", () => {
  const triangle = [10, 20, 30, 40, 50, 60, 50, 40, 30, 20, 10];
  expect(totalFairness(triangle)).toEqual({ throws: 360, expected: triangle, chance: 1 });
});
