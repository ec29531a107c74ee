import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { beatsOf, isLegal, replay, withAnswers } from "../../../src/murky/game.ts";
import { decide, rollInvestigator, search, searchUntilEventful } from "../../../src/murky/play.ts";
import { recordOf, summaryOf } from "../../../src/murky/record.ts";
import { anyGame, gameOf, QUICK, QUICK_WIN, scripted, stateAfter } from "./support.ts";

describe("a stored game", () => {
  test.each([
    ["nothing rolled", "", 0],
    ["a new investigator", "4441", 0],
    ["mid-turn", "4441 1", 1],
    ["sent round town and out of it", "4441 13 1 3 2 1 2", 1],
    ["a second search", "4441 11 5", 2],
  ])("counts turns: %s", (_, answers, turn) => {
    expect(replay(gameOf(answers)).turn).toBe(turn);
  });

  test.each(["7", "444x", "4441 c", "4441 51 1", `${QUICK_WIN} 1`])("%s is illegal", (answers) => {
    expect(isLegal(gameOf(answers))).toBe(false);
  });

  test("grows only by legal answers, and keeps other fields", () => {
    const game = { ...gameOf("4441"), id: "a" };
    expect(withAnswers(game, "51g")).toEqual({ gentler: false, answers: "444151g", id: "a" });
    expect(() => withAnswers(game, "g")).toThrow(RangeError);
  });

  test("every beat still matches a replay up to it once the game has gone on", () => {
    const check = (game) => {
      expect(isLegal(game)).toBe(true);
      beatsOf(game).forEach(({ after, turn }, index) => {
        const earlier = replay({ ...game, answers: game.answers.slice(0, index + 1) });
        expect([after.step.id, after.investigator, turn]).toEqual([
          earlier.state.step.id,
          earlier.state.investigator,
          earlier.turn,
        ]);
      });
    };
    fc.assert(fc.property(anyGame, check), QUICK);
  });
});

describe("play", () => {
  const spare = "6666";

  test("a new investigator is four dice, and waits for Search", () => {
    expect(rollInvestigator(scripted(`2531 ${spare}`))).toBe("2531");
  });

  test.each([
    ["search stops at the end of the turn", search, "4441", "312"],
    ["search stops at a choice", search, "4441", "51"],
    ["search stops before a Conflict's first die", search, "6661", "561"],
    ["search finishes a half-rolled turn", search, "4441 3", "12"],
    ["searching on passes quiet turns and failed tests", searchUntilEventful, "4441", "11 312 126 14 551"],
    ["searching on stops at a choice", searchUntilEventful, "4441", "11 51"],
    ["searching on stops at a cure", searchUntilEventful, "4441 551", "16 14"],
    ["searching on stops at the first Post Office visit", searchUntilEventful, "4441", "11 15"],
    ["searching on stops before a Conflict's first die", searchUntilEventful, "6661", "11 561"],
    ["searching on stops at the end", searchUntilEventful, "4441 551", "11 551"],
  ])("%s", (_, helper, before, dice) => {
    expect(helper(stateAfter(before), scripted(dice + spare))).toBe(gameOf(dice).answers);
  });

  test("a choice rolls the rest of its own turn, and no more", () => {
    expect(decide(stateAfter("4441 51"), "c", scripted(`2 ${spare}`))).toBe("c2");
    expect(decide(stateAfter("4441 51"), "c", scripted(spare))).toBe("c6");
    expect(decide(stateAfter("4441 51"), "g", scripted(spare))).toBe("g");
  });

  test("a search is refused while a choice waits", () => {
    expect(() => search(stateAfter("4441 51"), scripted(spare))).toThrow(RangeError);
  });
});

describe("the record", () => {
  const summaries = [QUICK_WIN, "1111 11 551 551", "1113 561 111"].map((answers) => summaryOf(gameOf(answers)));

  test("only a finished game has a summary", () => {
    expect(summaryOf(gameOf("4441 11"))).toBeNull();
    expect(summaries[1]).toEqual({ className: "Hunter", gentler: false, ending: "Wounded", turns: 3 });
  });

  test("tallies all games, and each class", () => {
    expect(recordOf(summaries)).toMatchObject({
      games: 3,
      wins: 1,
      longestRun: 3,
      defeats: { Wounded: 1, Traumatized: 0, Horrified: 0, overwhelmed: 1 },
      byClass: {
        Hunter: { games: 2, wins: 1, longestRun: 3 },
        Professor: { games: 1, wins: 0, longestRun: 1, defeats: { overwhelmed: 1 } },
        Alienist: { games: 0, wins: 0, longestRun: 0 },
      },
    });
  });
});
