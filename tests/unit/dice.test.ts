import { afterEach, expect, test, vi } from "vitest";
import { FACES, waysByTotal } from "../../src/dice/distribution.ts";
import { randomId, rollDie } from "../../src/dice/roll.ts";

function scriptWords(...words) {
  vi.spyOn(crypto, "getRandomValues").mockImplementation((array) => array.fill(words.shift()));
}

afterEach(() => vi.restoreAllMocks());

test.each([4, 6, 8, 10, 12, 20, 100])("a d%i maps consecutive words onto every face once", (sides) => {
  const words = Array.from({ length: sides }, (_, word) => word);
  scriptWords(...words);
  expect(words.map(() => rollDie(sides))).toEqual(words.map((word) => word + 1));
});

test("the four words that would bias a d6 are drawn again", () => {
  scriptWords(2 ** 32 - 1, 2 ** 32 - 2, 2 ** 32 - 3, 2 ** 32 - 4, 2 ** 32 - 5);
  expect(rollDie()).toBe(6);
});

test("ids are twelve base-36 digits", () => {
  expect(randomId()).toMatch(/^[0-9a-z]{12}$/);
});

test.each([
  [0, 0],
  [2, 0],
  [0, 2],
  [3, 2],
])("the totals of %i dice less %i match brute force", (added, subtracted) => {
  let totals = [0];
  for (let die = 0; die < added + subtracted; die++) {
    totals = totals.flatMap((total) => FACES.map((face) => (die < added ? total + face : total - face)));
  }
  const counted = new Map();
  for (const total of totals) counted.set(total, (counted.get(total) ?? 0) + 1);
  expect(waysByTotal(added, subtracted)).toEqual(counted);
});
