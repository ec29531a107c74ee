import { expect, test } from "vitest";
import { AGES, diceLeftToShare, focusDice, followsCreationRules } from "../../../src/small-towns/focus.ts";
import { readyMadeCharacter } from "../../../src/small-towns/ready-made.ts";
import { newSheet, specialtiesOf, usableFocus } from "../../../src/small-towns/sheet.ts";

test.each([
  ["child", [3, 0, 0], true],
  ["child", [2, 1, 1], false],
  ["adult", [4, 1, 0], true],
  ["adult", [5, 0, 0], false],
  ["adult", [2, 2, 2], false],
])("a new %s with %j follows the rules: %s", (age, dice, allowed) => {
  expect(followsCreationRules(age, focusDice(...dice))).toBe(allowed);
});

test.each([
  ["Hurt", 0, 3],
  ["Injured", 0, 2],
  ["Down", 0, 1],
  ["Gone", 0, 0],
  ["Injured", 1, 1],
  ["Down", 2, 0],
  ["Healthy", 2, 1],
])("three dice, %s with %i spent, leave %i", (level, spent, usable) => {
  const sheet = { ...newSheet("a", "adult", "A", focusDice(3, 0, 0)), level, spent: focusDice(spent, 0, 0) };
  expect(usableFocus(sheet, "Fight")).toBe(usable);
});

test.each(AGES)("a ready-made %s is complete and legal", (age) => {
  for (let count = 0; count < 200; count++) {
    const sheet = readyMadeCharacter("id", age);
    expect([followsCreationRules(age, sheet.ratings), diceLeftToShare(age, sheet.ratings)]).toEqual([true, 0]);
    expect(specialtiesOf(sheet)).toHaveLength(2);
    expect("job" in sheet.card).toBe(age === "adult");
  }
});
