import { describe, expect, test } from "vitest";
import { unamended } from "../../../src/campaign/amend.ts";
import { FACING_FEAR } from "../../../src/campaign/group-rolls.ts";
import { waitingHit } from "../../../src/campaign/rolls.ts";
import { hlcAfter, newCell } from "../../../src/live/cells.ts";
import { host, leave } from "../../../src/live/joining.ts";
import { SHARED_ENTRIES } from "../../../src/live/log-rows.ts";
import { focusDice } from "../../../src/small-towns/focus.ts";
import { newSheet } from "../../../src/small-towns/sheet.ts";
import { newTable } from "../support/table.ts";

const HOUR = 3_600_000;
const hurt = (sheet, amount = 1) => ({ type: "damage", sheet, amount });
const scare = (sheet) => ({ type: "fear", sheets: [sheet], amount: 1 });
const notes = (text, edit = text) => ({
  type: "writeCard",
  sheet: "maya",
  field: "notes",
  text,
  edit: edit.replace(/\W/g, ""),
});
const roll = (sheet, base, more) => ({
  type: "roll",
  sheet,
  base,
  focusDice: [],
  fearDice: [],
  modifier: 0,
  typed: false,
  ...more,
});
const attack = (sheet, base) => roll(sheet, base, { aim: { target: "bogey", weapon: "Blunt" } });
const told = async (member) => (await member.tab.log()).filter(({ from }) => from === "table");

const pass = (member) => member.act({ type: "passTurn", from: member.state.fight.turn });

/** Maya goes first, then Dev, then the monster. */
async function fighting() {
  const seated = await newTable();
  const fighters = ["maya", "dev", "bogey"].map((sheet, place) => ({ sheet, called: 9 - place, rolls: [] }));
  await seated.gm.act({ type: "initiative", fighters });
  await seated.table.settle();
  return seated;
}

describe("changes made apart", () => {
  test("the same wound marked twice is one wound, and Fear elsewhere stands too", async () => {
    const { table, gm, maya } = await newTable();
    await gm.act(hurt("maya"));
    const { level } = gm.state["sheet/maya"];
    await maya.act(hurt("maya"));
    await maya.act(scare("maya"));
    await table.settle();
    for (const member of table.members) {
      expect(member.state["sheet/maya"]).toMatchObject({ level, fear: 1 });
      expect(await told(member)).toEqual([]);
    }
  });

  test.each([0, HOUR, -HOUR])(
    "the later wins, and the loser is told and keeps its words (clock off by %i)",
    async (skew) => {
      const { table, gm, maya, dev } = await newTable([skew, 0]);
      await maya.act(notes("The key is under the mat"));
      await gm.act(notes("Marked by the thing"));
      await gm.act(hurt("maya", 2));
      await gm.exchange({ isApart: true });
      await maya.exchange({ isApart: true });
      await maya.act(hurt("maya"));
      const { level } = maya.state["sheet/maya"];
      await table.settle();
      expect(dev.state["sheet/maya"]).toMatchObject({ level, card: { notes: "Marked by the thing" } });
      expect(await told(gm)).toMatchObject([{ text: expect.stringMatching(/^Your change to Maya’s health lost/) }]);
      expect(await told(maya)).toMatchObject([{ replaced: [{ text: "The key is under the mat" }] }]);
      expect((await dev.texts()).filter((text) => text.includes("went from"))).toHaveLength(2);
    },
  );

  test("words that another phone deletes a little at a time are kept once", async () => {
    const { table, gm, maya } = await newTable();
    await maya.act(notes("abc"));
    for (const text of ["abcd", "ab", "a", ""]) {
      await table.settle();
      await gm.act(notes(text, "edit"));
    }
    await table.settle();
    expect(await told(maya)).toMatchObject([
      { text: "Another phone rewrote Maya’s notes", replaced: [{ text: "abc" }] },
    ]);
  });

  test("a clock that is set forward while apart does not outrank later changes", async () => {
    const { table, gm, maya } = await newTable();
    maya.skew = HOUR;
    await maya.act(hurt("maya"));
    await maya.exchange({ isApart: true });
    await maya.exchange({ offset: -HOUR });
    await gm.act(hurt("maya", 2));
    const { level } = gm.state["sheet/maya"];
    await table.settle();
    expect(maya.state["sheet/maya"].level).toBe(level);
  });

  test("of two who pick one character, the later has it and the other is told", async () => {
    const { table, maya, dev } = await newTable();
    await dev.play("maya");
    await table.settle();
    expect([maya.app.seats.plays.value, dev.app.seats.plays.value]).toEqual([[], ["maya", "dev"]]);
    expect(await told(maya)).toMatchObject([{ text: "Maya is now played on another phone" }]);
  });

  test("a removal that arrives keeps the sheet as it was here, and can be taken back", async () => {
    const { table, gm, maya, dev } = await newTable();
    await gm.act({ type: "removeSheet", sheet: "maya" });
    await maya.act(notes("Last words"));
    await table.settle();
    expect(dev.state["sheet/maya"]).toBeUndefined();
    const [{ removed }] = await told(maya);
    await maya.act({ type: "addSheets", sheets: [removed] });
    await table.settle();
    expect(gm.state["sheet/maya"].card.notes).toBe("Last words");
    expect(maya.app.seats.plays.value).toEqual(["maya"]);
  });

  test("words are kept even if the sheet is deleted and brought back without them", async () => {
    const { table, gm, maya } = await newTable();
    await maya.act(notes("Last words"));
    await gm.act({ type: "removeSheet", sheet: "maya" });
    await table.settle();
    await gm.undo();
    await table.settle();
    expect((await told(maya))[0].replaced).toContainEqual(expect.objectContaining({ text: "Last words" }));
  });

  test("a player's late end of turn does not rewind the fight, but one that is further on stands", async () => {
    const { table, gm, maya, dev } = await fighting();
    for (const member of [gm, gm, maya]) await pass(member);
    await table.settle();
    expect(dev.state.fight).toMatchObject({ round: 1, turn: "bogey" });
    expect(await told(maya)).toMatchObject([{ text: expect.stringMatching(/^Your change to the fight lost/) }]);
    for (const member of [gm, maya, maya]) await pass(member);
    await table.settle();
    expect(gm.state.fight).toMatchObject({ round: 2, turn: "dev" });
  });

  test.each([true, false])(
    "a player is told if the GM went on without their answer (rolled for: %s)",
    async (isRolledFor) => {
      const { table, gm, maya, dev } = await newTable();
      await gm.act({ type: "callForRoll", test: FACING_FEAR, sheets: ["maya", "dev"] });
      await table.settle();
      const call = gm.state.call.id;
      await maya.act({ type: "answerCall", call, rolls: [roll("maya", [6, 6])] });
      await table.settle();
      await dev.act({ type: "answerCall", call, rolls: [roll("dev", [6, 5])] });
      if (isRolledFor) await gm.act({ type: "answerCall", call, rolls: [roll("dev", [1, 2])] });
      await gm.exchange();
      await gm.act({ type: "settleCall", call, applies: true });
      await table.settle();
      expect([await told(maya), await told(dev)]).toMatchObject([
        [],
        [{ text: expect.stringContaining("did not count") }],
      ]);
    },
  );
});

describe("Undo", () => {
  test("takes back only its own fields", async () => {
    const { table, gm, maya } = await newTable();
    await maya.act(hurt("maya"));
    await table.settle();
    await gm.act(scare("maya"));
    await table.settle();
    await maya.undo();
    await table.settle();
    expect(gm.state["sheet/maya"]).toMatchObject({ level: "Healthy", fear: 1 });
    expect((await gm.tab.log()).find(({ from }) => from === "player")).toMatchObject({ undone: true });
    await maya.undo("redo");
    expect(maya.state["sheet/maya"]).toMatchObject({ level: expect.not.stringMatching("Healthy"), fear: 1 });
  });

  test("of a new character takes them out of the fight that the GM has put them in", async () => {
    const { table, gm, maya } = await newTable();
    await maya.act({ type: "addSheets", sheets: [newSheet("ott", "adult", "Ott", focusDice(2, 2, 1))] });
    await table.settle();
    const fighters = ["ott", "bogey"].map((sheet, place) => ({ sheet, called: 9 - place, rolls: [] }));
    await gm.act({ type: "initiative", fighters });
    await table.settle();
    await maya.undo();
    await table.settle();
    for (const { state } of table.members)
      expect(state.fight).toMatchObject({ order: [{ sheet: "bogey" }], turn: "bogey" });
  });

  test("never takes back a round without its turn", async () => {
    const { table, gm, maya } = await fighting();
    for (const member of [gm, gm, gm, maya]) {
      await pass(member);
      await table.settle();
    }
    await gm.undo();
    expect(gm.state.fight).toMatchObject({ round: 2, turn: "dev" });
  });

  test("keeps typing one step and one entry while another phone changes the rest of the sheet", async () => {
    const { table, gm, maya } = await newTable();
    for (const text of ["a", "ab", "abc"]) {
      await maya.act(notes(text, "edit"));
      await gm.act(scare("maya"));
      await table.settle();
    }
    expect((await gm.texts()).filter((text) => text.startsWith("Edited"))).toHaveLength(1);
    await maya.undo();
    expect([maya.state["sheet/maya"].card.notes, maya.state["sheet/maya"].fear]).toEqual([undefined, 3]);
  });

  test("leaves a field that has been changed since, and says so", async () => {
    const { table, gm, maya } = await newTable();
    await maya.act(scare("maya"));
    await table.settle();
    await gm.act(scare("maya"));
    await table.settle();
    await maya.undo();
    expect(maya.state["sheet/maya"].fear).toBe(2);
    expect(maya.app.message.value.message).toBe("Another phone has since changed Maya’s Fear, and that stands.");
  });
});

describe("a player's attack", () => {
  test("waits on the GM's felt, one at a time, and never holds up the player", async () => {
    const { table, gm, maya, dev } = await newTable();
    await maya.act(attack("maya", [5, 5]));
    await dev.act(attack("dev", [6, 5]));
    expect(await maya.act(roll("maya", [1, 2]))).toBe(true);
    for (const sheet of ["maya", "dev"]) {
      await table.settle();
      expect(waitingHit(gm.state).sheet).toBe(sheet);
      await gm.act({ type: "dismissHit", roll: gm.state.felt.id });
    }
    await table.settle();
    expect(waitingHit(gm.state)).toBeUndefined();
    expect(dev.state.felt.sheet).toBe("dev");
  });

  test("follows an amendment or an undo until it is dealt with, and is not offered twice", async () => {
    const { table, gm, maya } = await newTable();
    const amend = async (modifier) => {
      await maya.act({ type: "amend", ...unamended(maya.state.felt), modifier });
      await table.settle();
    };
    await maya.act(attack("maya", [5, 5]));
    await table.settle();
    await amend(1);
    expect(waitingHit(gm.state).modifier).toBe(1);
    await maya.undo();
    await table.settle();
    expect(waitingHit(gm.state).modifier).toBe(0);
    await gm.act({ type: "dismissHit", roll: gm.state.felt.id });
    await amend(2);
    expect(waitingHit(gm.state)).toBeUndefined();
    expect(await told(gm)).toMatchObject([{ text: expect.stringMatching(/^Maya changed a hit after/) }]);
  });

  test("reaches the GM if a miss is amended into a hit after its turn", async () => {
    const { table, gm, maya } = await fighting();
    await maya.act(attack("maya", [3, 3]));
    await table.settle();
    await pass(gm);
    await table.settle();
    await maya.act({ type: "amend", ...unamended(maya.state.felt), modifier: 2 });
    await table.settle();
    expect(waitingHit(gm.state)).toMatchObject({ sheet: "maya", modifier: 2 });
  });

  test("waits while the GM is busy, and again if Undo brings back an earlier hit", async () => {
    const { table, gm, maya, dev } = await newTable();
    for (const player of [maya, dev]) {
      await player.act(attack(player.app.seats.plays.value[0], [5, 5]));
      await player.exchange();
    }
    await gm.exchange({ isBusy: true });
    const dismiss = () => gm.act({ type: "dismissHit", roll: gm.state.felt.id });
    const waiting = [waitingHit(gm.state)?.sheet];
    for (const step of [() => {}, dismiss, () => gm.undo(), () => gm.undo("redo"), () => gm.undo(), dismiss, dismiss]) {
      await step();
      await table.settle();
      waiting.push(waitingHit(gm.state)?.sheet);
    }
    expect(waiting).toEqual([undefined, "maya", "dev", "maya", "dev", "maya", "dev", undefined]);
  });
});

test("a player is refused what is another player's or the GM's to change", async () => {
  const { maya } = await newTable();
  const others = [
    { type: "setLevel", sheet: "dev", level: "Hurt" },
    { type: "removeSheet", sheet: "bogey" },
    { type: "setHouseRule", rule: "naturalCriticals", on: true },
  ];
  for (const action of others) expect(await maya.act(action), action.type).toBe(false);
  expect(await maya.act({ type: "setLevel", sheet: "maya", level: "Hurt" })).toBe(true);
});

test("a character made on a player's phone is theirs, and leaving keeps a playable copy", async () => {
  const { table, gm, maya } = await newTable();
  await maya.act({ type: "addSheets", sheets: [newSheet("ott", "adult", "Ott", focusDice(2, 2, 1))] });
  await table.settle();
  expect(maya.app.seats.plays.value).toEqual(["maya", "ott"]);
  expect(gm.state["sheet/ott"].name).toBe("Ott");
  await maya.tab.store.saveOrThrow(leave(maya.scope));
  await maya.tab.idle();
  expect(await maya.act(hurt("bogey"))).toBe(true);
  expect((await maya.tab.store.database.readRaw()).filter(([key]) => key.startsWith("live/"))).toEqual([]);
});

test("only recent entries are shared, and a phone that missed older ones says how many", async () => {
  const { table, gm, maya } = await newTable();
  for (let count = 0; count < SHARED_ENTRIES + 7; count++) await maya.act(roll("maya", [3, 4]));
  await table.settle();
  expect([...table.rows.keys()].filter((key) => key.startsWith("log/"))).toHaveLength(SHARED_ENTRIES);
  expect(await told(gm)).toMatchObject([{ text: "This phone was away too long to get 7 of the table’s entries" }]);
  expect(await told(await table.join("late"))).toEqual([]);
  expect(gm.tab.bookkeeping.faces).toEqual([0, 0, 0, 0, 0, 0]);
}, 30_000);

test("a new invite leaves behind the entries of phones that do not come along", async () => {
  const { table, gm, maya } = await newTable();
  await maya.act(roll("maya", [3, 4]));
  await table.settle();
  const invite = { ...gm.contact.invite, secret: "1".repeat(32) };
  await gm.tab.store.saveOrThrow(host(gm.scope, gm.app.clock, { ...gm.contact, invite }));
  table.restart();
  await gm.exchange();
  expect([...table.rows.keys()].filter((key) => key.startsWith("log/"))).toEqual([]);
  await table.settle();
  expect((await gm.texts()).filter((text) => text === "Maya rolled")).toHaveLength(1);
});

test("a secret roll stays at home, even when it is amended in the open", async () => {
  const { table, gm, maya } = await newTable();
  const setSecret = (isSecret) => gm.exchange({ change: (member) => Object.assign(member, { isSecret }) });
  await setSecret(true);
  await gm.act(roll("bogey", [6, 1]));
  await setSecret(false);
  await gm.act({ type: "amend", ...unamended(gm.state.felt), modifier: 1 });
  await gm.act(roll("bogey", [2, 2]));
  await table.settle();
  expect((await maya.tab.log()).map((entry) => entry.roll.base)).toEqual([[2, 2]]);
  expect(table.wire.join()).not.toContain("[6,1]");
});

test.each([
  ["a level that there is not", "parts/sheet/maya", "level", "Immortal"],
  ["a name that is too long", "parts/sheet/maya", "name", "x".repeat(1000)],
  ["a field that there is not", "parts/sheet/maya", "card.__proto__", { a: 1 }],
  ["a required field taken away", "parts/sheet/maya", "kind", undefined],
  ["another sheet's id", "parts/sheet/maya", "id", "dev"],
  ["a character sent offstage", "parts/sheet/maya", "offstage", true],
  ["a monster deleted", "parts/sheet/bogey", "present", undefined],
  ["a monster healed or harmed", "parts/sheet/bogey", "level", "Gone"],
  ["a house rule", "parts/campaign", "present", true],
  ["a part that is not shared", "parts/drafts", "present", true],
  ["a key outside the campaign", "parts/sheet/../../prefs", "present", true],
  ["a new GM", "parts/table", "gm", "one"],
  ["an entry with no text", "log/one.0", "entry", { count: 0, entry: { at: 1, sheets: [] } }],
  ["an entry with a stray field", "log/one.0", "entry", { count: 0, entry: { at: 1, sheets: [], text: "", x: 1 } }],
])("%s reaches none of the GM's campaign, and the table ends as it was", async (_, row, path, value) => {
  const { table, gm } = await newTable();
  const stored = async () => (await gm.tab.store.database.readRaw()).filter(([key]) => !key.startsWith("live/"));
  const [before, shared] = [await stored(), gm.shared];
  const cell = newCell(value, hlcAfter([], table.time + 1000, "stranger"));
  table.rows.set(row, { ...table.rows.get(row), [path]: cell });
  await table.settle();
  expect(await stored()).toEqual(before);
  await table.join("late");
  for (const member of table.members) expect(member.shared).toEqual(shared);
});
