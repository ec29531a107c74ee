import { expect, test } from "vitest";
import { afterBlow, blowsOf, VEHICLES } from "../../../src/small-towns/harm.ts";
import { ADULT_TRACK, CHILD_TRACK } from "../../../src/small-towns/health.ts";
import { BOOK_MONSTERS, bookMonster } from "../../../src/small-towns/monsters.ts";
import { trackOf } from "../../../src/small-towns/sheet.ts";
import { WEAPONS } from "../../../src/small-towns/terms.ts";
import vectors from "../../fixtures/small-towns.json";

const monsters = Object.fromEntries(BOOK_MONSTERS.map((monster) => [monster.name, bookMonster("id", monster)]));
const TRACKS = { adult: ADULT_TRACK, child: CHILD_TRACK, bogeyman: trackOf(monsters.Bogeyman) };
const OUTCOMES = { partial: "Partial Success", success: "Success", critical: "Critical Success" };
const capitalised = (words) => words[0].toUpperCase() + words.slice(1);

function blowNamed(name) {
  const [weapon, outcome, choice] = name.split(/,? /);
  return (
    VEHICLES[capitalised(name)]?.victim ?? blowsOf(capitalised(weapon), OUTCOMES[outcome])[choice === "Gone" ? 1 : 0]
  );
}

test.each(vectors.hits)("$blow on the $track track", ({ track, blow, leaves }) => {
  const living = TRACKS[track].slice(0, -1);
  expect(Object.fromEntries(living.map((level) => [level, afterBlow(TRACKS[track], level, blowNamed(blow))]))).toEqual(
    leaves,
  );
});

test.each(WEAPONS)("a failed %s attack does no harm", (weapon) => {
  expect([...blowsOf(weapon, "Failure"), ...blowsOf(weapon, "Critical Failure")]).toEqual([]);
});

test("only a bike hurts its rider", () => {
  const riders = Object.values(VEHICLES).map(({ rider }) => afterBlow(ADULT_TRACK, "Healthy", rider));
  expect(riders).toEqual(["Minor Pain", "Healthy", "Healthy"]);
});

test.each([
  ["Black-Eyed Kids", "Demon Vampire Extraterrestrial", CHILD_TRACK, [1, 1, 1]],
  ["Bogeyman", "Spirit World Demon", ["Healthy", "Injured", "Gone"], [2, 1, 2]],
  ["Cultist", "Magician", ADULT_TRACK, [1, 3, 1]],
  ["Dybbuk", "Artifact Demon Spirit World", CHILD_TRACK, [2, 3, 0]],
])("%s keeps the book's kinds, and has its figures", (name, kinds, track, ratings) => {
  const sheet = monsters[name];
  expect(sheet.monster).toMatchObject({ track, source: "completed" });
  expect(sheet.monster.kinds.join(" ").replaceAll("The ", "")).toBe(kinds);
  expect(Object.values(sheet.ratings)).toEqual(ratings);
});
