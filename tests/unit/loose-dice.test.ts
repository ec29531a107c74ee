import fc from "fast-check";
import { expect, test } from "vitest";
import { looseArithmetic } from "../../src/campaign/entry-text.ts";
import { diceIn, handfulOf, sizeOf, tidied, withDieAdded, withDieRemoved } from "../../src/dice/handful.ts";
import { LOOSE_SIDES } from "../../src/dice/loose.ts";
import { readNotation } from "../../src/dice/read-notation.ts";
import { looseNotation, notationOf } from "../../src/dice/write-notation.ts";
import { newPhone } from "./support/phone.ts";

const handful = (text) => readNotation(text).handful;

function rolled(text, faces) {
  const dice = diceIn(handful(text)).map((die, index) => ({ ...die, face: faces[index] }));
  return { dice, modifier: handful(text).modifier, typed: false };
}

test.each([
  ["4d6kh3+2", "4d6kh3 + 2"],
  ["  4 D 6 KH 3\u00a0+ 2\n", "4d6kh3 + 2"],
  ["４ｄ６ｋｈ３＋２", "4d6kh3 + 2"],
  ["d20 − d4", "1d20 − 1d4"],
  ["\u200ed20–d4—1", "1d20 − 1d4 − 1"],
  ["-d4+d20", "1d20 − 1d4"],
  ["d%", "1d100"],
  ["d3+d3+1+-3", "2d3 − 2"],
  ["2d20kl", "2d20kl1"],
  ["4d6k3", "4d6kh3"],
  ["4d6dl1", "4d6kh3"],
  ["4d6d1", "4d6kh3"],
  ["4d6dh", "4d6kl3"],
  ["2d6kh2", "2d6"],
  ["2d20kh+2d20kh", "2d20kh1 + 2d20kh1"],
  ["/roll 2d6+", "2d6"],
  ["`(2d6 + 3)`", "2d6 + 3"],
  ["100d20-99", "100d20 − 99"],
  ["", ""],
])("%j reads as %s", (text, notation) => expect(notationOf(handful(text))).toBe(notation));

test.each([
  ["101d6", "up to 100 dice"],
  ["60d6-41d4", "up to 100 dice"],
  [`${"9".repeat(400)}d6`, "up to 100 dice"],
  ["d6+100", "−99 to +99"],
  [`d6+${"9".repeat(400)}-${"9".repeat(400)}`, "−99 to +99"],
  ["d7", "d3, d4"],
  ["0d6", "at least one"],
  ["2d6kh3", "more dice than the 2"],
  ["2d6dl2", "no dice to count"],
  ["2d6kh0", "no dice to count"],
  ["d1 0", "Write dice like"],
  ["4d6 d4", "Write dice like"],
  ["2d6*2", "Write dice like"],
  ["d6-(d4+1)", "Write dice like"],
  ["1.5d6", "Write dice like"],
  ["d6+".repeat(1000), "too long"],
])("refusal %# says why", (text, why) => expect(readNotation(text).problem).toContain(why));

test.each(["4d6kh3+2", "100d100", "d20-d12", "2d20dl1"])("typing %s raises no alarm on the way", (text) => {
  const readings = [...text].map((_, index) => readNotation(text.slice(0, index + 1)));
  expect(readings.filter(({ problem, unfinished }) => problem && !unfinished)).toEqual([]);
});

test("any handful comes back the same from its notation and from its thrown dice", () => {
  const group = fc.record({
    count: fc.integer({ min: 1, max: 20 }),
    sides: fc.constantFrom(...LOOSE_SIDES),
    subtracted: fc.boolean(),
    keep: fc.option(fc.record({ count: fc.integer({ min: 1, max: 20 }), lowest: fc.boolean() }), { nil: undefined }),
  });
  const handfuls = fc.record({
    groups: fc.array(group, { maxLength: 5 }),
    modifier: fc.integer({ min: -99, max: 99 }),
  });
  fc.assert(
    fc.property(handfuls.map(tidied), (one) => {
      expect(handful(notationOf(one))).toEqual(one);
      expect(handfulOf({ dice: diceIn(one), modifier: one.modifier })).toEqual(one);
      expect(sizeOf(withDieRemoved(one, 0))).toBe(Math.max(0, sizeOf(one) - 1));
    }),
    { seed: 5, numRuns: 500 },
  );
});

test.each([
  ["4d6kh3+2", [3, 1, 6, 1], "3 + 1 + 6 + 2 = 12 (dropped 1)"],
  ["2d20kl1-d4", [17, 9, 3], "9 − 3 = 6 (dropped 17)"],
  ["d20-2d4kh1", [10, 1, 4], "10 − 4 = 6 (dropped 1)"],
  ["2d6kh1+2d6kh1", [6, 5, 1, 2], "6 + 2 = 8 (dropped 5, 1)"],
])("%s showing %j is %s", (text, faces, sum) => expect(looseArithmetic(rolled(text, faces))).toBe(sum));

test("adding and removing dice keeps a group's rule while it means something", () => {
  expect(notationOf(withDieAdded(handful("2d20kh1"), { sides: 20 }))).toBe("3d20kh1");
  expect(notationOf(withDieAdded(handful("d4"), { sides: 4, subtracted: true }))).toBe("1d4 − 1d4");
  expect(notationOf(withDieRemoved(handful("4d6kh3"), 0))).toBe("3d6");
});

test("a handful of format 1 reads as it did", () => {
  const dice = [20, 6, 6].map((sides) => ({ sides, face: sides - 1 }));
  const roll = { dice, modifier: -1, typed: false };
  expect([looseNotation(roll), looseArithmetic(roll)]).toEqual(["2d6 + 1d20 − 1", "19 + 5 + 5 − 1 = 28"]);
});

test("a reroll changes one die, may change which are kept, and is refused once other dice lie there", async () => {
  const phone = await newPhone();
  await phone.act({ type: "loose", roll: rolled("2d20kh1", [4, 9]) });
  const reroll = { type: "rerollLoose", roll: phone.state.loose[0].id, die: 0, face: 18, typed: false };
  await phone.act(reroll);
  expect((await phone.log()).map(({ text, loose }) => `${text}: ${looseArithmetic(loose)}`)).toEqual([
    "Rolled 2d20kh1: 9 = 9 (dropped 4)",
    "Rerolled a d20 in 2d20kh1, from 4 to 18: 18 = 18 (dropped 9; 1 die rerolled)",
  ]);
  await phone.act({ type: "loose", roll: rolled("2d20kh1", [1, 2]) });
  expect(await phone.act(reroll)).toBe(false);
});
