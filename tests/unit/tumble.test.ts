import { expect, test } from "vitest";
import { flightOf, posesAt } from "../../src/tumble/flight.ts";
import { followedBy, reversed, rotated } from "../../src/tumble/geometry.ts";
import { FLIGHT_MS } from "../../src/tumble/paths.ts";
import { chanceFrom, gather, radiusFor, scatter } from "../../src/tumble/placement.ts";
import { numberOn, solidFor } from "../../src/tumble/solids.ts";
import { seeded } from "../support/seeded.ts";

/** Where dice land on a small phone, on the smallest, on a large one, and on a tablet. */
const AREAS = [
  [320, 120],
  [280, 48],
  [346, 270],
  [560, 640],
].map(([width, height]) => ({ width, height }));

function numberOnTop({ face, sides = 6 }, { rotation }) {
  const top = solidFor(sides).findIndex(({ normal }) => rotated(normal, rotation)[2] > 0.99999);
  return top < 0 ? undefined : numberOn(sides, top, face);
}

function faultsIn(dice, poses, area) {
  const radius = radiusFor(dice.length, area) - 0.05;
  return poses.flatMap((pose, index) =>
    [
      Math.min(pose.x, pose.y, area.width - pose.x, area.height - pose.y) < radius && "outside",
      poses.slice(0, index).some(({ x, y }) => Math.hypot(x - pose.x, y - pose.y) < 2 * radius) && "touching",
      pose.lift > 1e-9 && "in the air",
      numberOnTop(dice[index], pose) !== dice[index].face && "wrong face",
    ].filter(Boolean),
  );
}

function randomToss(upTo, chance, count, kinds = [6]) {
  const area = AREAS[upTo(AREAS.length) - 1];
  const dice = Array.from({ length: count }, () => kinds[upTo(kinds.length) - 1]).map((sides) => ({
    sides,
    face: upTo(sides),
  }));
  const lying = scatter(
    dice.map((die) => ({ ...die, face: upTo(die.sides) })),
    area,
    chance,
  );
  if (upTo(2) === 1) return { dice, area, from: lying };
  const hand = gather(count, area, { x: upTo(area.width), y: upTo(area.height) }, true);
  const velocity = { x: upTo(8001) - 4001, y: upTo(8001) - 4001 };
  return { dice, area, velocity, from: lying.map((pose, index) => ({ ...pose, ...hand[index], lift: 0.7 })) };
}

test("over 4,200 throws of 1 to 14 dice, all rest inside the felt, apart, on the saved faces", () => {
  const [upTo, chance] = [seeded(11), chanceFrom("throws")];
  for (let count = 0; count < 4200; count++) {
    const toss = randomToss(upTo, chance, (count % 14) + 1);
    expect(faultsIn(toss.dice, posesAt(flightOf(toss, chance), FLIGHT_MS), toss.area), `throw ${count}`).toEqual([]);
    expect(faultsIn(toss.dice, scatter(toss.dice, toss.area, chance), toss.area), `scatter ${count}`).toEqual([]);
  }
});

test("so do handfuls of up to 100 dice of every shape", () => {
  const [upTo, chance] = [seeded(12), chanceFrom("handfuls")];
  for (let count = 1; count <= 100; count += 3) {
    const toss = randomToss(upTo, chance, count, [3, 4, 6, 8, 10, 12, 20, 100]);
    expect(faultsIn(toss.dice, posesAt(flightOf(toss, chance), FLIGHT_MS), toss.area)).toEqual([]);
  }
});

const angleBetween = (one, other) => 2 * Math.acos(Math.min(1, Math.abs(followedBy(reversed(one), other)[3])));

test("a die turns smoothly from how it was picked up, so no face swaps", () => {
  const [upTo, chance] = [seeded(13), chanceFrom("turning")];
  for (let count = 0; count < 300; count++) {
    const toss = randomToss(upTo, chance, (count % 14) + 1);
    for (const [index, poses] of flightOf(toss, chance).poses.entries()) {
      const turns = poses.map(({ rotation }, step) =>
        angleBetween((poses[step - 1] ?? toss.from[index]).rotation, rotation),
      );
      expect(turns[0]).toBeLessThan(1e-6);
      expect(Math.max(...turns)).toBeLessThan(Math.PI / 2);
      // A third of the fastest spin. Most dice are all but still by then; one that a neighbor nudges is not.
      expect(Math.max(...turns.slice(-4))).toBeLessThan(0.14);
    }
  }
});

test("a flick's direction and speed carry into the throw", () => {
  const area = { width: 4000, height: 4000 };
  const from = [{ x: 2000, y: 2000, lift: 0, rotation: [0, 0, 0, 1] }];
  const travel = (velocity) => {
    const [{ x, y }] = posesAt(flightOf({ dice: [{ face: 1 }], from, area, velocity }, chanceFrom("flick")), FLIGHT_MS);
    return { x: x - 2000, y: y - 2000 };
  };
  const [gentle, hard, upward] = [
    { x: 600, y: 0 },
    { x: 2400, y: 0 },
    { x: 0, y: -600 },
  ].map(travel);
  expect(hard.x / gentle.x).toBeCloseTo(4);
  expect(gentle.x).toBeGreaterThan(4 * Math.abs(gentle.y));
  expect(-upward.y).toBeGreaterThan(4 * Math.abs(upward.x));
});

test("rerolling one die leaves the others as they lie", () => {
  const [upTo, chance] = [seeded(14), chanceFrom("reroll")];
  for (let count = 0; count < 200; count++) {
    const [area, dice] = [AREAS[count % 4], Array.from({ length: upTo(13) + 1 }, () => ({ face: upTo(6) }))];
    const from = scatter(dice, area, chance);
    dice[0] = { face: upTo(6) };
    const poses = posesAt(flightOf({ dice, from, area, only: 0 }, chance), FLIGHT_MS);
    expect(faultsIn(dice, poses, area)).toEqual([]);
    expect(poses.slice(1).map(({ x, y }) => [x, y])).toEqual(from.slice(1).map(({ x, y }) => [x, y]));
  }
});
