import { expect, test } from "vitest";
import { partyOf } from "../../../src/campaign/campaign-state.ts";
import { receiveSheet, updateSheet } from "../../../src/campaign/receiving.ts";
import { sheetDifferences } from "../../../src/campaign/sheet-differences.ts";
import { addSheets, setLook } from "../../../src/campaign/sheets.ts";
import { COLORS, colorNameOf, colorOf } from "../../../src/small-towns/colors.ts";
import { NO_FOCUS } from "../../../src/small-towns/focus.ts";
import { emblemOf } from "../../../src/small-towns/looks.ts";
import { BOOK_MONSTERS, bookMonster, ownMonster } from "../../../src/small-towns/monsters.ts";
import { GUEST, newSheet } from "../../../src/small-towns/sheet.ts";
import { TOWN_ENTRIES } from "../../../src/small-towns/town-tables.ts";

const child = (id) => ({ ...newSheet(id, "child", id, NO_FOCUS), seat: 1 });
const children = (count) => Array.from({ length: count }, (_, index) => child(`child${index}`));
const lookOf = (sheet) => [colorNameOf(sheet), emblemOf(sheet)];
const kinds = (items) => new Set(items).size;

test("newcomers differ from Guest, from an older sheet and from each other", () => {
  const state = { "sheet/maya": child("maya") };
  const everyone = [GUEST, ...partyOf({ ...state, ...addSheets(state, { sheets: children(8) }).parts })];
  expect([kinds(everyone.map(colorOf)), kinds(everyone.map(emblemOf))]).toEqual([10, 10]);
});

test("a party too large for the colors shares them evenly", () => {
  const party = [GUEST, ...partyOf(addSheets({}, { sheets: children(19) }).parts)];
  for (const color of Object.values(COLORS)) expect(party.filter((one) => colorOf(one) === color)).toHaveLength(2);
});

test("each monster of the book, and each Unknown, has an emblem of its own", () => {
  const monsters = [
    ...BOOK_MONSTERS.map((monster) => bookMonster("same", monster)),
    ...TOWN_ENTRIES["The Unknown"].map(([kind]) => ownMonster("same", "It", [kind])),
  ];
  expect(kinds(monsters.map(emblemOf))).toBe(22);
});

test("a pack shares its emblem, and differs by color", () => {
  const pack = partyOf(addSheets({}, { sheets: ["a", "b"].map((id) => bookMonster(id, BOOK_MONSTERS[2])) }).parts);
  expect(pack.map(lookOf)).toEqual([
    ["red", "hood"],
    ["amber", "hood"],
  ]);
});

test.each([undefined, "plaid", "constructor", "__proto__"])("a stored look of %s gives way to the default", (name) => {
  expect(lookOf({ ...child("maya"), color: name, emblem: name })).toEqual(["amber", "wrench"]);
});

test("a sheet from an older phone arrives looking as its preview did", () => {
  expect(partyOf(receiveSheet({}, { sheet: child("maya") }).parts).map(lookOf)).toEqual([lookOf(child("maya"))]);
});

test("a shared copy's color and emblem are compared, and taken one by one", () => {
  const mine = { ...child("maya"), color: "sky", emblem: "owl" };
  const received = { ...mine, color: "pink", emblem: "kite" };
  expect(sheetDifferences(mine, received).map(({ field }) => field)).toEqual(["color", "emblem"]);
  const { parts } = updateSheet({ "sheet/maya": mine }, { received, sides: { emblem: "theirs" } });
  expect(partyOf(parts).map(lookOf)).toEqual([["sky", "kite"]]);
});

test("a character cannot take a monster's emblem", () => {
  const change = () => setLook({ "sheet/maya": child("maya") }, { sheet: "maya", part: "emblem", to: "bat" });
  expect(change).toThrow("maya cannot have that emblem.");
});
