import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { bindCampaignAction, HANDLERS } from "../../../src/campaign/actions.ts";
import { partyOf, sheetOf, sheetParts } from "../../../src/campaign/campaign-state.ts";
import { focusDice } from "../../../src/small-towns/focus.ts";
import { breakTies, stillTied } from "../../../src/small-towns/initiative.ts";
import { BOOK_MONSTERS, bookMonster } from "../../../src/small-towns/monsters.ts";
import { newSheet, usableFocus } from "../../../src/small-towns/sheet.ts";

let state;
let latest;

function act(type, details = {}) {
  const id = `${Number(latest ?? 0) + 1}`;
  state = { ...state, ...bindCampaignAction({ type, ...details }).apply(state, { id }).parts };
  latest = id;
}

const NO_DICE = { focusDice: [], fearDice: [], modifier: 0, typed: false };
const roll = (sheet, details) => act("roll", { sheet, base: [3, 4], ...NO_DICE, ...details });
const amend = (sheet, details) =>
  act("amend", { roll: state.felt.id, sheet, focusCount: 0, fear: 0, ...NO_DICE, ...details });
const scare = (id, amount = 1) => act("fear", { sheets: [id], amount });
const sheet = (id) => sheetOf(state, id);

beforeEach(() => {
  latest = undefined;
  state = sheetParts([
    newSheet("maya", "child", "Maya", focusDice(0, 1, 2)),
    newSheet("ott", "adult", "Ott", focusDice(3, 1, 1)),
  ]);
});

describe("a roll", () => {
  test("spends its Focus dice, which cannot be used twice", () => {
    roll("maya", { focus: "Run", focusDice: [1, 2] });
    expect(sheet("maya").spent.Run).toBe(2);
    expect(() => roll("maya", { focus: "Run", focusDice: [1] })).toThrow("no longer has that many Run dice");
  });

  test("never spends Guest's dice, though injury shrinks them", () => {
    roll("guest", { focus: "Run", focusDice: [1, 2, 3, 4] });
    expect(usableFocus(sheet("guest"), "Run")).toBe(4);
    act("setLevel", { sheet: "guest", level: "Down" });
    expect(usableFocus(sheet("guest"), "Run")).toBe(2);
  });

  test("counts exactly the Fear held when it is saved", () => {
    scare("maya", 2);
    roll("maya", { fearDice: [6, 5, 4, 3, 2, 1] });
    expect(state.felt.fearDice).toEqual([6, 5]);
    expect(() => roll("maya", { fearDice: [6] })).toThrow("gained Fear");
  });

  test("is refused to the Gone, and to Focus when facing fear", () => {
    expect(() => roll("ott", { facingFear: true, focus: "Fight", focusDice: [1] })).toThrow(
      "cannot be used to face fear",
    );
    act("setLevel", { sheet: "ott", level: "Gone" });
    expect(() => roll("ott")).toThrow("Ott is Gone");
  });

  test("offers its Fear die once", () => {
    roll("maya", { facingFear: true });
    const accept = () => act("fear", { sheets: ["maya"], amount: 1, roll: state.felt.id });
    expect(sheet("maya").fear).toBe(0);
    accept();
    expect(accept).toThrow("already been dealt with");
    expect(sheet("maya").fear).toBe(1);
  });

  test("under No Focus while afraid, leaves Focus only for buying Fear off", () => {
    act("setHouseRule", { rule: "noFocusWhileAfraid", on: true });
    scare("ott");
    const fight = () => roll("ott", { focus: "Fight", focusDice: [1], fearDice: [1] });
    expect(fight).toThrow("Fight dice");
    act("buyOffFear", { sheet: "ott", focus: "Think" });
    fight();
    expect(sheet("ott")).toMatchObject({ fear: 0, spent: focusDice(1, 1, 0) });
  });
});

describe("amending", () => {
  test("a die away and back again does not reroll it", () => {
    scare("maya");
    roll("maya", { focus: "Run", focusDice: [1, 2], fearDice: [6] });
    amend("ott", { focus: "Run", focusCount: 1 });
    amend("maya", { focus: "Run", focusCount: 2, fear: 1 });
    expect(state.felt).toMatchObject({ focusDice: [1, 2], fearDice: [6] });
  });

  test("moves the Focus charge and reads the right character's chart", () => {
    act("setLevel", { sheet: "ott", level: "Hurt" });
    roll("maya", { focus: "Run", focusDice: [5, 2] });
    amend("ott", { focus: "Run", focusCount: 1 });
    expect(state.felt).toMatchObject({ name: "Ott", level: "Hurt", base: [3, 4], focusDice: [5] });
    expect([sheet("maya").spent.Run, sheet("ott").spent.Run]).toEqual([0, 1]);
  });

  test("keeps the Fear dice that lie there and takes only the missing one", () => {
    scare("maya");
    roll("maya", { fearDice: [6] });
    amend("maya", { fear: 2, fearDice: [1], specialty: "Bugs" });
    expect(state.felt).toMatchObject({ fearDice: [6, 1], specialty: "Bugs" });
    expect(sheet("maya").fear).toBe(2);
  });

  test("a second time takes back the Fear that the first gave", () => {
    roll("maya");
    amend("maya", { fear: 1, fearDice: [4] });
    amend("ott");
    expect([sheet("maya").fear, state.felt.fearDice]).toEqual([0, []]);
  });

  test("is only for the latest roll", () => {
    roll("maya");
    const { id } = state.felt;
    roll("ott");
    expect(() => amend("maya", { roll: id })).toThrow("no longer the latest roll");
  });

  test("keeps the level and the house rules that the roll was made under, even for someone now Gone", () => {
    scare("ott");
    roll("ott", { focus: "Fight", focusDice: [1, 2], fearDice: [3] });
    act("setLevel", { sheet: "ott", level: "Gone" });
    for (const rule of ["naturalCriticals", "noFocusWhileAfraid"]) act("setHouseRule", { rule, on: true });
    amend("ott", { focus: "Fight", focusCount: 3, focusDice: [6], fear: 1 });
    expect(state.felt).toMatchObject({ level: "Healthy", naturalCriticals: false, focusDice: [1, 2, 6] });
    expect(sheet("ott")).toMatchObject({ level: "Gone", spent: focusDice(3, 0, 0) });
  });

  test.each([
    // Fear rolled, change since, Fear amended to, Fear held after
    [1, 2, 1, 3],
    [1, 2, 0, 2],
    [1, 2, 2, 4],
    [2, -2, 2, 0],
    [2, -2, 1, 0],
    [0, 6, 1, 6],
  ])("with %i Fear rolled and %i since, to %i Fear dice leaves %i held", (rolled, since, fear, held) => {
    if (rolled) scare("maya", rolled);
    roll("maya", { fearDice: [1, 2] });
    scare("maya", since);
    amend("maya", { fear, fearDice: [5] });
    expect([state.felt.fearDice.length, sheet("maya").fear]).toEqual([fear, held]);
  });

  test.each([
    ["Fight", 2, focusDice(0, 0, 0)],
    ["Fight", 1, focusDice(0, 0, 0)],
    ["Fight", 3, focusDice(1, 0, 0)],
    ["Run", 1, focusDice(0, 0, 1)],
  ])("two Fight dice that were given back, to %s %i, charges only the difference", (focus, focusCount, spent) => {
    roll("ott", { focus: "Fight", focusDice: [1, 2] });
    act("giveBack", { sheets: ["ott"] });
    amend("ott", { focus, focusCount, focusDice: [6] });
    expect(sheet("ott").spent).toEqual(spent);
  });

  test("cannot use a Focus die that has been spent since", () => {
    roll("maya", { focus: "Run", focusDice: [1] });
    act("markSpent", { sheet: "maya", focus: "Run" });
    expect(() => amend("maya", { focus: "Run", focusCount: 2, focusDice: [6] })).toThrow("that many Run dice");
  });

  test("to someone else and back finds the first roller as they stood", () => {
    roll("maya");
    act("setLevel", { sheet: "maya", level: "Down" });
    scare("maya", 2);
    amend("ott");
    amend("maya");
    expect([state.felt.level, sheet("maya").level, sheet("maya").fear]).toEqual(["Healthy", "Down", 2]);
  });

  test("does not offer again what was taken, nor take it back", () => {
    roll("maya", { facingFear: true });
    const accept = () => act("fear", { sheets: ["maya"], amount: 1, roll: state.felt.id });
    amend("maya", { modifier: -1 });
    accept();
    amend("maya", { modifier: -2 });
    expect(accept).toThrow("already been dealt with");
    expect([sheet("maya").fear, state.felt.fearDice]).toEqual([1, []]);
  });

  test("corrects the dice that a player entered, and none that the app rolled", () => {
    roll("maya", { typed: true });
    amend("maya", { fear: 1, fearDice: [6], typed: false });
    amend("maya", { fear: 2, fearDice: [5], typed: true });
    const correct = (corrections) => amend("maya", { fear: 2, corrections });
    correct({ "base-1": 6, "fearDice-1": 1 });
    expect(state.felt).toMatchObject({ base: [3, 6], fearDice: [6, 1] });
    expect(() => correct({ "fearDice-0": 1 })).toThrow("entered yourself");
    roll("ott");
    amend("ott", { fear: 1, fearDice: [6], typed: true });
    expect(() => amend("ott", { fear: 1, corrections: { "base-0": 6 } })).toThrow("entered yourself");
  });
});

describe("trackers", () => {
  test("a child skips Minor Pain", () => {
    for (const id of ["maya", "ott"]) act("damage", { sheet: id, amount: 1 });
    expect([sheet("maya").level, sheet("ott").level]).toEqual(["Scraped Up", "Minor Pain"]);
    act("setAge", { sheet: "ott", age: "child" });
    expect(sheet("ott").level).toBe("Scraped Up");
  });

  test("Fear stops at 6, without holding up the others", () => {
    scare("maya", 6);
    expect(() => scare("maya")).toThrow("Fear stops at 6");
    act("fear", { sheets: ["maya", "ott"], amount: 1 });
    expect([sheet("maya").fear, sheet("ott").fear]).toEqual([6, 1]);
  });

  test("Focus comes back one die or all", () => {
    roll("ott", { focus: "Fight", focusDice: [1, 1, 1] });
    act("giveBack", { sheets: ["ott"], focus: "Fight" });
    expect(sheet("ott").spent.Fight).toBe(2);
    act("giveBack", { sheets: ["maya", "ott"] });
    expect(sheet("ott").spent.Fight).toBe(0);
  });
});

describe("a fight", () => {
  const dice = (total) => ({ base: [1, total - 1], focusDice: [], fearDice: [] });
  const fighter = (id, ...totals) => ({ sheet: id, rolls: totals.map(dice) });
  const pass = () => act("passTurn", { from: state.fight.turn });

  test("has only those who tie roll again", () => {
    const tied = (...fighters) => stillTied(fighters).map((one) => one.sheet);
    expect(tied(fighter("a", 5), fighter("b", 5), fighter("c", 7))).toEqual(["a", "b"]);
    expect(tied(fighter("a", 5, 3), fighter("b", 5, 4), fighter("late", 5))).toEqual(["late"]);
    expect(() => act("initiative", { fighters: [fighter("maya", 5), fighter("ott", 5)] })).toThrow("tie");
  });

  test("counts Focus and Fear in initiative, and spends the Focus", () => {
    scare("ott");
    const fighters = [
      { sheet: "ott", rolls: [{ ...dice(7), fearDice: [3] }] },
      { sheet: "maya", focus: "Run", rolls: [{ ...dice(2), focusDice: [3] }] },
    ];
    act("initiative", { fighters });
    expect([state.fight.turn, sheet("maya").spent.Run]).toEqual(["maya", 1]);
  });

  test("goes round in order, skipping the Gone and the deleted", () => {
    act("initiative", { fighters: [fighter("guest", 5, 2), fighter("maya", 5, 7), fighter("ott", 6)] });
    expect(state.fight.order.map((one) => one.sheet)).toEqual(["ott", "maya", "guest"]);
    act("setLevel", { sheet: "maya", level: "Gone" });
    pass();
    expect(state.fight).toMatchObject({ round: 1, turn: "guest" });
    expect(() => act("passTurn", { from: "ott" })).toThrow("already over");
    pass();
    expect(state.fight).toMatchObject({ round: 2, turn: "ott" });
    act("removeSheet", { sheet: "ott" });
    expect(state.fight).toMatchObject({ round: 2, turn: "guest" });
  });

  test("refuses a hit whose preview is out of date", () => {
    act("damage", { sheet: "ott", amount: 1 });
    expect(() => act("hit", { cause: "Car", harms: [{ sheet: "ott", from: "Healthy", to: "Down" }] })).toThrow(
      "has changed",
    );
  });
});

test("several of a kind are numbered", () => {
  act("addSheets", { sheets: ["a", "b", "c"].map((id) => bookMonster(id, BOOK_MONSTERS[1])) });
  expect(partyOf(state).map(({ name }) => name)).toEqual(["Maya", "Ott", "Bogeyman", "Bogeyman 2", "Bogeyman 3"]);
});

describe("updating a town", () => {
  const entries = (kind, length) =>
    Array.from({ length }, (_, index) => ({ id: `${kind[0]}${index}`, table: kind, name: "Somewhere", dice: [] }));
  const own = {
    id: "bend",
    name: "Bend",
    notes: "Fair day",
    secretNotes: "Wolves",
    entries: entries("Hidden Place", 60),
  };
  const bare = { ...own, notes: "", secretNotes: "", entries: [] };
  beforeEach(() => act("setTown", { town: own }));

  test("keeps the notes when another town takes its place", () => {
    act("setTown", { town: { ...bare, id: "other" } });
    expect(state.town).toMatchObject({ id: "other", notes: "Fair day", secretNotes: "Wolves", entries: [] });
  });

  test("from a players' copy keeps the secrets", () => {
    act("updateTown", {
      received: { ...bare, notes: "Market day" },
      sides: { notes: "theirs", secretNotes: "theirs" },
    });
    expect(state.town).toEqual({ ...own, notes: "Market day" });
  });

  test("is refused if the two together hold too many entries", () => {
    const received = { ...bare, entries: entries("Safe Place", 41) };
    const sides = Object.fromEntries(received.entries.map(({ id }) => [`entry/${id}`, "theirs"]));
    expect(() => act("updateTown", { received, sides })).toThrow("up to 100");
  });
});

test.each([
  ["reads another part", (state) => ({ parts: {}, label: state.town?.name }), "town"],
  ["lists the party", (state) => ({ parts: {}, label: `${partyOf(state).length}` }), "every part"],
  ["changes another part", () => ({ parts: { fight: undefined }, label: "" }), "fight"],
])("a handler that %s than it declared fails loudly", (_, handler, part) => {
  HANDLERS.careless = Object.assign(handler, { reads: () => ["felt"] });
  onTestFinished(() => delete HANDLERS.careless);
  expect(() => act("careless")).toThrow(`careless.reads lacks ${part}`);
});

test("only those who tie roll again, as often as it takes, unless they back out", async () => {
  const dice = (...base) => ({ base, focusDice: [], fearDice: [] });
  const fighters = Object.entries({ a: dice(3, 4), b: dice(6, 6), c: dice(5, 2) }).map(([id, first]) => ({
    sheet: id,
    rolls: [first],
  }));
  const rerolls = [dice(1, 2), dice(2, 1), dice(1, 1), dice(4, 4)];
  const settled = await breakTies(fighters, async () => rerolls.shift());
  expect(settled.map(({ rolls }) => rolls.map(({ base }) => base[0] + base[1]))).toEqual([[7, 3, 2], [12], [7, 3, 8]]);
  expect(await breakTies(fighters, async () => undefined)).toBeUndefined();
});
