import { describe, expect, test } from "vitest";
import { advance, askOf, start } from "../../../src/murky/engine.ts";
import { CLASS_NAMES } from "../../../src/murky/investigator.ts";
import { play, stateAfter, statusesOf, turnStart } from "./support.ts";

const [W, T, H] = ["Wounded", "Traumatized", "Horrified"];
const ALL = [W, T, H];
const professor = { className: "Professor" };
const alienist = { className: "Alienist" };
const even = { stats: [7, 7, 7] };

function outline(state) {
  const { purpose, ending, stat } = askOf(state);
  const { stats, postOffice, giftTaken } = state.investigator;
  const next = ending ?? (stat === undefined ? purpose : `${purpose} ${"PMS"[stat]}`);
  return { next, stats, statuses: statusesOf(state.investigator), postOffice, giftTaken };
}

// A case lists only what changes: unless it says otherwise, the turn is over and the investigator is as it was.
// Investigators are 4/4/4 Hunters by default.
const CASES = {
  Library: [
    ["a Professor tests Mental", professor, "11", { next: "test M" }],
    ["others find nothing", {}, "11", {}],
  ],
  "General Store": [
    ["a Hunter tests Physical", {}, "12", { next: "test P" }],
    ["others find nothing", alienist, "12", {}],
  ],
  "tests and raises": [
    ["below the stat earns a raise", {}, "12 3", { next: "raise" }],
    ["equal to the stat fails", {}, "12 4", {}],
    ["a stat of 1 cannot pass", { stats: [1, 6, 6] }, "12 1", {}],
    ["raise Physical", {}, "12 1p", { stats: [5, 4, 4] }],
    ["raise Mental", {}, "12 1m", { stats: [4, 5, 4] }],
    ["raise Spiritual", {}, "12 1s", { stats: [4, 4, 5] }],
    ["ruling: stats have no ceiling", { stats: [14, 4, 4] }, "12 6p", { stats: [15, 4, 4] }],
  ],
  "Police Station": [
    ["the Wounded go to the Doctor with no roll", { statuses: ALL }, "13", { statuses: [H] }],
    ["others roll for a lead", { statuses: [T, H] }, "13", { next: "lead" }],
    ["being sent round town is the same turn", {}, "13 1 3 1", { next: "building" }],
  ],
  Doctor: [["cures Wounded and Traumatized", { statuses: ALL }, "14", { statuses: [H] }]],
  "Post Office": [
    ["the first visit has no roll", {}, "15", { postOffice: "visited" }],
    ...[..."12345"].map((face) => [`a later ${face} brings nothing`, { postOffice: "visited" }, `15${face}`, {}]),
    ["a Hunter's parcel", {}, "15 156", { postOffice: "collected", stats: [6, 4, 4] }],
    ["a Professor's parcel", professor, "15 156", { postOffice: "collected", stats: [4, 6, 4] }],
    ["an Alienist's parcel", alienist, "15 156", { postOffice: "collected", stats: [4, 4, 6] }],
    ["no roll after the parcel", { postOffice: "collected" }, "15", {}],
  ],
  "Old Church": [
    ["cures Traumatized and Horrified", { statuses: ALL }, "16", { statuses: [W] }],
    ["then an Alienist tests Spiritual", { ...alienist, statuses: [H] }, "16", { statuses: [], next: "test S" }],
  ],
  Road: [
    ["1 by day tests Mental", {}, "3 1 1", { next: "test M" }],
    ["1 by night tests Mental", {}, "3 6 1", { next: "test M" }],
    ...[..."1234"].map((face) => [`${face} is day, when 6 traumatizes`, {}, `3${face}6`, { statuses: [T] }]),
    ...[..."56"].map((face) => [`${face} is night, when 6 is a Conflict`, {}, `3${face}6`, { next: "round P" }]),
    ["2 to 5 are quiet", {}, "312 313 364 365", {}],
  ],
  Farmhouse: [
    ["1 by day tests Spiritual", {}, "4 1 1", { next: "test S" }],
    ["1 by night tests Spiritual", {}, "4 6 1", { next: "test S" }],
    ...[..."12"].map((face) => [`${face} is day, when 6 is a Conflict`, {}, `4${face}6`, { next: "round P" }]),
    ...[..."3456"].map((face) => [`${face} is night, when 6 horrifies`, {}, `4${face}6`, { statuses: [H] }]),
    ["2 to 5 are quiet", {}, "412 413 464 465", {}],
  ],
  Swamplands: [
    ["offers a camp", {}, "51", { next: "camp" }],
    ["moving on ends the turn", {}, "51g", {}],
    ["1 in camp is a raise", {}, "51c1", { next: "raise" }],
    ["6 in camp is a Conflict", {}, "51c6", { next: "round P" }],
    ["2 to 5 are quiet", {}, "51c2 51c3 51c4 51c5", {}],
  ],
  "River Bottoms": [
    ["1 tests Physical", {}, "531", { next: "test P" }],
    ["6 is a Conflict", {}, "536", { next: "round P" }],
    ["2 to 5 are quiet", {}, "532 533 534 535", {}],
  ],
  "Crenshaw's": [
    ["1 wounds", {}, "551", { statuses: [W] }],
    ["1 is harmless if the police sent you", {}, "136 1", {}],
    ["the police's word lasts one visit", {}, "136 2 551", { statuses: [W] }],
    ["3 is his gift", {}, "553", { stats: [5, 5, 5], giftTaken: true }],
    ["4 is his gift, police or not", {}, "136 4", { stats: [5, 5, 5], giftTaken: true }],
    ["the gift comes once", { giftTaken: true }, "553 554", {}],
    ["2 and 5 are quiet", {}, "552 555", {}],
    ["6 leads to the Den", {}, "556 1", { next: "round P" }],
  ],
  Den: [
    ["1 is a Conflict", {}, "561", { next: "round P" }],
    ["6 is a Conflict", {}, "566", { next: "round P" }],
    ["2 to 5 are quiet", {}, "562 563 564 565", {}],
  ],
  Conflict: [
    ["under 11 wounds, and Mental follows", even, "561 3", { statuses: [W], next: "round M" }],
    ["11 in round one ends it", even, "561 4", {}],
    ["11 in round two ends it", even, "561 34", { statuses: [W] }],
    ["11 in round three ends it", even, "561 554", {}],
    ["each round uses its own stat", { stats: [6, 8, 10] }, "561 642", { next: "won" }],
    ["three over 11 win, whatever you hold", { ...even, statuses: ALL }, "561 555", { next: "won" }],
    ["three under 11 lose", even, "561 333", { statuses: ALL, next: "overwhelmed" }],
    ["a split leaves your statuses", even, "561 353", { statuses: [W, H] }],
    ["the Creature's marks go", even, "561 554 561 335", { statuses: [W, T] }],
    ["a second wound loses at once", { ...even, statuses: [W] }, "561 3", { next: W }],
    ["a second trauma loses at once", { ...even, statuses: [T] }, "561 53", { next: T }],
    ["a second horror loses at once", { ...even, statuses: [H] }, "561 553", { next: H }],
    ["ruling: all three are survivable if gathered apart", { ...even, statuses: [W] }, "561 533", { statuses: ALL }],
  ],
  "ruling: a repeated status loses outside a Conflict too": [
    [W, { statuses: [W] }, "551", { next: W }],
    [T, { statuses: [T] }, "316", { next: T }],
    [H, { statuses: [H] }, "466", { next: H }],
  ],
  "gentler county": [
    ["a first status still lands", { gentler: true }, "551 316 466", { statuses: ALL }],
    ["a repeat outside a Conflict does nothing", { gentler: true, statuses: ALL }, "551 316 466", {}],
    ["a repeat in a Conflict still loses", { gentler: true, statuses: [W] }, "561 1", { next: W }],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, cases) => {
  test.each(cases)("%s", (_, investigator, answers, changes) => {
    const before = turnStart(investigator);
    const expected = structuredClone({ ...outline(before), ...changes });
    expect(outline(play(before, answers))).toEqual(expected);
  });
});

test.each([
  ["a turn", "", "town town road farmhouse creek creek"],
  ["Town", "1", "library store police doctor post church"],
  ["the Police Station", "13", "town road road farmhouse farmhouse crenshaw"],
  ["the Creek", "5", "swamp swamp bottoms bottoms crenshaw den"],
])("where each face leads from %s", (_, answers, places) => {
  const reached = [..."123456"].map((face) => {
    const events = [];
    advance(play(turnStart(), answers), face, events);
    return events[0].place;
  });
  expect(reached.join(" ")).toBe(places);
});

test("an investigator is Physical, Mental, Spiritual, then class", () => {
  expect(stateAfter("2531").investigator.stats).toEqual([2, 5, 3]);
  const classes = [..."123456"].map((face) => CLASS_NAMES[stateAfter(`111${face}`).investigator.classStat]);
  expect(classes).toEqual(["Hunter", "Hunter", "Professor", "Professor", "Alienist", "Alienist"]);
});

test.each([
  ...["0", "7", "", "12", "c"].map((answer) => [`"${answer}" for a die`, start(false), answer]),
  ["a die for a choice", stateAfter("1111 51"), "1"],
  ["a raise for a camp", stateAfter("1111 51"), "p"],
  ["anything after the end", stateAfter("1111 551 551"), "1"],
])("refuses %s", (_, state, answer) => {
  expect(() => advance(state, answer)).toThrow(RangeError);
});
