import { describe, expect, test } from "vitest";
import { dealtFace, hashOf } from "../../../src/dice/dealt.ts";
import { faceFairness } from "../../../src/dice/fairness.ts";
import { bestPlay, compareWithBest, seedOfDay } from "../../../src/murky/best-play.ts";
import { isDealtBy, streakOn, triesOnRecord } from "../../../src/murky/daily.ts";
import { askOf, isBetweenTurns } from "../../../src/murky/engine.ts";
import { beatsOf } from "../../../src/murky/game.ts";
import { summaryOf } from "../../../src/murky/record.ts";
import { optionChances } from "../../../src/murky/solver.ts";
import { mergeSolo } from "../../../src/transfer/merge-solo.ts";
import { playOut } from "../../support/dealt-play.ts";
import { gameOf, QUICK_WIN } from "./support.ts";

const NEW_YEAR = Date.UTC(2027, 0, 1) / 86_400_000;

test("each of a year's days is won by best play within 60 turns, and none turns on a near tie", () => {
  const nearTies = [];
  function chooseBest(state) {
    const options = optionChances(state);
    const gaps = options.map(({ chance }) => Math.max(...options.map((other) => other.chance)) - chance);
    nearTies.push(...gaps.filter((gap) => gap > 1e-12 && gap < 1e-8));
    return options[gaps.findIndex((gap) => gap <= 1e-12)].choice;
  }
  const seeds = Array.from({ length: 365 }, (_, day) => seedOfDay(NEW_YEAR + day));
  for (const seed of seeds) {
    const { ending, turns } = summaryOf(playOut(seed, chooseBest));
    expect(ending).toBe("won");
    expect(turns).toBeLessThanOrEqual(60);
  }
  expect(nearTies).toEqual([]);
  expect(new Set(seeds).size).toBe(365);
}, 180_000);

test("a day's seed is the first that best play wins, so the quick check passes none by", () => {
  for (let day = NEW_YEAR; day < NEW_YEAR + 10; day++) {
    let count = 1;
    while (summaryOf(bestPlay(hashOf([day, count])))?.ending !== "won") count++;
    expect(seedOfDay(day)).toBe(hashOf([day, count]));
  }
}, 180_000);

test("days keep their counties from one release to the next", () => {
  expect([0, 1, 2].map((day) => seedOfDay(NEW_YEAR + day))).toEqual([279059541, 1591165191, 4243833440]);
});

describe("dealt dice", () => {
  test("are as even as fair ones", () => {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let die = 0; die < 60_000; die++) counts[dealtFace(die % 100, Math.floor(die / 600), die % 6) - 1]++;
    expect(faceFairness(counts).chance).toBeGreaterThan(0.01);
  });

  test("begin each turn alike, whatever was chosen before", () => {
    const seed = seedOfDay(NEW_YEAR);
    const games = [playOut(seed), bestPlay(seed)];
    const [one, other] = games.map((game) =>
      beatsOf(game).flatMap(({ before, answer }) => (isBetweenTurns(before) ? answer : [])),
    );
    expect(games[0].answers).not.toBe(games[1].answers);
    expect(one.slice(0, other.length)).toEqual(other.slice(0, one.length));
    expect(games.map((game) => isDealtBy(seed, game))).toEqual([true, true]);
    expect(isDealtBy(seed + 1, games[0])).toBe(false);
  });
});

test("a game parts from best play at the first choice that differs", () => {
  const seed = seedOfDay(NEW_YEAR);
  const best = bestPlay(seed);
  const { turn, before, answer } = beatsOf(best).filter((beat) => askOf(beat.before).purpose === "camp")[1];
  const index = beatsOf(best).findIndex((beat) => beat.turn === turn && beat.before.step === before.step);
  const chosen = answer === "c" ? "g" : "c";
  const { parting } = compareWithBest(gameOf(best.answers.slice(0, index) + chosen), seed);
  expect(parting).toEqual({ turn, chosen, instead: answer, wasAsGood: false });
  expect(compareWithBest(best, seed)).toEqual({ best });
});

describe("the streak on day 10", () => {
  const ANSWERS = { won: QUICK_WIN, lost: "1111 551 551", begun: "1111" };
  const tryAt = (text, startedAt) => {
    const [day, result, mark] = text.split(" ");
    return {
      ...gameOf(ANSWERS[result]),
      id: text,
      daily: { day: Number(day), startedAt, ...(mark && { [mark]: true }) },
    };
  };
  test.each([
    ["counts wins in a row", "7 lost, 8 won, 9 won, 10 won", 3],
    ["stands while today is unplayed", "8 won, 9 won", 2],
    ["stands while today is under way", "9 won, 10 begun", 1],
    ["ends with a loss", "9 won, 10 lost", 0],
    ["ends with a missed day", "8 won, 10 won", 1],
    ["is not mended by a day played late", "8 won, 10 won, 9 won late", 1],
    ["is not mended by a retry", "10 lost, 10 won retry", 0],
    ["takes the earlier of two phones' first tries", "10 lost, 10 won", 0],
    ["takes a finished first try over another phone's that was only begun", "10 begun, 10 won", 1],
  ])("%s", (_, tries, streak) => {
    const games = tries.split(", ").map(tryAt);
    expect(streakOn(10, triesOnRecord(games))).toBe(streak);
    expect(streakOn(10, triesOnRecord(games.toReversed()))).toBe(streak);
  });

  test("cannot be replayed through a backup's unfinished try", () => {
    const [begun, lost] = ["10 begun", "10 lost"].map(tryAt);
    const { game } = mergeSolo({ game: lost, log: [{ at: 1, game: lost }] }, { game: begun, log: [] }, 2);
    expect(game.daily.retry).toBe(true);
  });
});
