import { expect, test } from "vitest";
import { newerSide, suggestedSide } from "../../../src/campaign/differences.ts";
import { sheetDifferences } from "../../../src/campaign/sheet-differences.ts";
import { bothTexts } from "../../../src/campaign/words.ts";
import { focusDice } from "../../../src/small-towns/focus.ts";
import { newSheet } from "../../../src/small-towns/sheet.ts";

test.each([
  ["the same", "Rope", "Rope", "Rope"],
  ["one inside the other", "Rope", "Rope, torch", "Rope, torch"],
  ["a shared beginning", "Rope\nKnife", "Rope\nTorch", "Rope\nKnife\n\nTorch"],
  ["one empty", "", "Torch", "Torch"],
  ["too long to join", "a".repeat(19_999), "Torch", "a".repeat(19_999)],
])("two texts, %s, are joined without repeats", (_, first, second, both) => {
  expect(bothTexts(first, second)).toBe(both);
});

test.each([
  ["newer", 3, "theirs"],
  ["older", 1, "mine"],
  ["undated", undefined, "mine"],
])("a copy that is %s decides the figures, but never blanks out words", (_, changedAt, side) => {
  const maya = newSheet("maya", "child", "Maya", focusDice(1, 1, 1));
  const mine = { ...maya, changedAt: 2, fear: 1, card: { job: "Scout", gear: "Rope", notes: "Mine alone" } };
  const theirs = { ...maya, changedAt, card: { job: "Spy", gear: "Torch", traits: "Theirs alone" } };
  const sides = sheetDifferences(mine, theirs).map((one) => [one.field, suggestedSide(one, newerSide(mine, theirs))]);
  expect(Object.fromEntries(sides)).toEqual({ fear: side, job: side, traits: "theirs", gear: "both", notes: "mine" });
});
