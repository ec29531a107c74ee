import { expect, test } from "vitest";
import { CHART, OUTCOMES, readChart } from "../../../src/small-towns/chart.ts";
import { chancesOf, influencesOn, spreadOf, totalsFor } from "../../../src/small-towns/odds.ts";

const PLAIN = { level: "Healthy", naturalCriticals: false, focusDice: 0, fearDice: 0, bonus: 0 };
const READINGS = Object.keys(CHART).flatMap((level) =>
  [false, true].map((naturalCriticals) => ({ level, naturalCriticals })),
);

test.each(READINGS)("the spread is every throw of the dice, counted: %j", (reading) => {
  const counted = {};
  for (let throws = 0; throws < 6 ** 4; throws++) {
    const [a, b, focus, fear] = [...throws.toString(6).padStart(4, "0")].map((digit) => Number(digit) + 1);
    const total = a + b + focus - fear + 2;
    const key = `${total} ${readChart(total, a + b, reading)}`;
    counted[key] = (counted[key] ?? 0) + 1;
  }
  const spread = spreadOf({ ...reading, focusDice: 1, fearDice: 1, bonus: 2 }).flatMap(({ total, chances }) =>
    OUTCOMES.filter((one) => chances[one]).map((one) => [`${total} ${one}`, Math.round(chances[one] * 6 ** 4)]),
  );
  expect(Object.fromEntries(spread)).toEqual(counted);
});

test.each([
  ["Hurt", false, ["-Infinity 2", "3 6", "7 10", "11 11", "12 Infinity"]],
  ["Healthy", true, [undefined, "-Infinity 6", "7 7", "8 Infinity", undefined]],
  ["Down", true, ["-Infinity 4", "5 7", "8 10", "11 Infinity", undefined]],
])("the totals of each outcome when %s, natural criticals %s", (level, naturalCriticals, expected) => {
  const ranges = OUTCOMES.map((outcome) => totalsFor(outcome, { level, naturalCriticals }));
  expect(ranges.map((range) => range && `${range.least} ${range.most}`)).toEqual(expected);
});

test("one Fear die takes critical failures from 1 in 36 to 3 in 8, whether it is held or only supposed", () => {
  for (const fearDice of [0, 1]) {
    const [{ inPlay, absent, present }] = influencesOn({ ...PLAIN, fearDice });
    const risks = [absent, present].map((prospect) => chancesOf(prospect)["Critical Failure"]);
    expect([inPlay, ...risks]).toEqual([fearDice > 0, 1 / 36, 3 / 8]);
  }
});
