import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FACES, sum } from "../../../src/dice/distribution.ts";
import { advance, askOf, start } from "../../../src/murky/engine.ts";
import { replay } from "../../../src/murky/game.ts";
import { CLASS_NAMES } from "../../../src/murky/investigator.ts";
import { decide, rollInvestigator, searchUntilEventful } from "../../../src/murky/play.ts";
import { reviewOf } from "../../../src/murky/review.ts";
import { optionChances, winChance } from "../../../src/murky/solver.ts";
import { positionKey, stageKey } from "../../../src/murky/state-keys.ts";
import vectors from "../../fixtures/murky-county.json";
import { seeded } from "../../support/seeded.ts";
import { anyGame, gameOf, play, QUICK, stateAfter, turnStart } from "./support.ts";

const bestOption = (state) => optionChances(state).reduce((best, one) => (one.chance > best.chance ? one : best));

describe("known values", () => {
  test.each(vectors.turnStarts)("$class $physical/$mental/$spiritual", (vector) => {
    const state = turnStart({
      className: vector.class,
      stats: [vector.physical, vector.mental, vector.spiritual],
      statuses: vector.statuses,
      postOffice: vector.postOffice,
      giftTaken: vector.crenshawGiftTaken,
    });
    expect(winChance(state)).toBeCloseTo(vector.win, 8);
  });

  test.each(vectors.classAverages)("the average $class, gentler $gentlerCounty", (vector) => {
    const classFace = 2 * CLASS_NAMES.indexOf(vector.class) + 1;
    const starts = FACES.flatMap((p) => FACES.flatMap((m) => FACES.map((s) => `${p}${m}${s}${classFace}`)));
    const chances = starts.map((answers) => winChance(stateAfter(answers, vector.gentlerCounty)));
    expect(sum(chances) / starts.length).toBeCloseTo(vector.win, 8);
  });

  test.each([
    [false, "4.9703"],
    [true, "10.3135"],
  ])("before any die, gentler %s", (gentler, percent) => {
    expect((100 * winChance(start(gentler))).toFixed(4)).toBe(percent);
  });
});

test("any state is worth the average of its faces, or the best of its options", () => {
  const check = (game) => {
    // Stepping back keeps finished games in the sample.
    const { state } = replay({ ...game, answers: game.answers.slice(0, -1) });
    const after = [...state.step.answers].map((answer) => winChance(advance(state, answer)));
    const expected = askOf(state).kind === "die" ? sum(after) / 6 : Math.max(...after);
    expect(winChance(state)).toBeCloseTo(expected, 11);
  };
  fc.assert(fc.property(anyGame, check), { ...QUICK, numRuns: 500 });
});

test("raising a stat already at 11 gains nothing", () => {
  const before = turnStart({ stats: [11, 7, 7] });
  const [physical, mental] = optionChances(play(before, "12 1"));
  expect(physical.chance).toBeCloseTo(winChance(before), 12);
  expect(mental.chance).toBeGreaterThan(physical.chance);
});

test.each([false, true])("playing the solver's choices wins as often as it says, gentler %s", (gentler) => {
  const games = 20_000;
  const upTo = seeded(2012);
  const die = () => upTo(6);
  const choices = {};
  const choiceAt = (state) => {
    const key = `${stageKey(state.investigator)} ${positionKey(state)}`;
    choices[key] ??= bestOption(state).choice;
    return choices[key];
  };
  let wins = 0;
  for (let game = 0; game < games; game++) {
    let state = stateAfter(rollInvestigator(die), gentler);
    while (askOf(state).kind !== "nothing") {
      const choosing = askOf(state).kind === "choice";
      state = play(state, choosing ? decide(state, choiceAt(state), die) : searchUntilEventful(state, die));
    }
    if (askOf(state).ending === "won") wins++;
  }
  const chance = winChance(start(gentler));
  const standardError = Math.sqrt((chance * (1 - chance)) / games);
  expect(Math.abs(wins / games - chance)).toBeLessThan(3 * standardError);
});

describe("review", () => {
  test.each([
    ["each turn", "6661 11 551 551", false, ["", "11", "11 551", "11 551 551"]],
    ["a choice", "6661 51 g", false, ["", "51", "51 g"]],
    ["each die of a Conflict", "6661 561 65", false, ["", "561", "561 6", "561 65"]],
    ["each die that was typed in", "6661 312", true, ["", "3", "31", "312"]],
  ])("gives the figures that the player saw: at %s", (_, answers, typed, stops) => {
    const { shown } = reviewOf({ ...gameOf(answers), typed });
    expect(shown).toEqual(
      stops.map((stop) => {
        const { state, turn } = replay(gameOf(`6661 ${stop}`));
        return { turn, chance: expect.closeTo(winChance(state), 12) };
      }),
    );
  });

  test("finds no fault with the best choice", () => {
    const { choice } = bestOption(stateAfter("6161 121"));
    expect(reviewOf(gameOf(`6161 121${choice}`))).toMatchObject({ costliest: null, wasBest: [true] });
  });

  test("names the costlier of two mistakes", () => {
    const mistakes = [
      ["6661 51", 1],
      ["6661 51c2 551 316 51", 4],
    ].map(([answers, turn]) => {
      const [chosen, best] = optionChances(stateAfter(answers)).sort((one, other) => one.chance - other.chance);
      return { turn, chosen, best, cost: best.chance - chosen.chance };
    });
    const [first, second] = mistakes.map(({ chosen }) => (chosen.choice === "c" ? "c2" : "g"));
    const { costliest } = reviewOf(gameOf(`6661 51${first} 551 316 51${second}`));
    expect(costliest).toEqual(mistakes.sort((one, other) => other.cost - one.cost)[0]);
  });
});
