import { expect, test } from "vitest";
import { FACES } from "../../../src/dice/distribution.ts";
import { BOOK_MONSTERS } from "../../../src/small-towns/monsters.ts";
import { TOWN_TABLES } from "../../../src/small-towns/terms.ts";
import { fearCausesOf, hasSecrets, knownPartOf } from "../../../src/small-towns/town.ts";
import { titled } from "../../../src/small-towns/town-names.ts";
import { PREMISE_DRAWS, premiseOf } from "../../../src/small-towns/town-premise.ts";
import { entriesFrom, NEW_TOWN } from "../../../src/small-towns/town-rolls.ts";
import { describeEntry, lookUp, suggestTownName, TOWN_ENTRIES } from "../../../src/small-towns/town-tables.ts";
import { townAsText } from "../../../src/small-towns/town-text.ts";
import { townsperson } from "../../../src/small-towns/townsfolk.ts";
import tables from "../../fixtures/town-tables.json";
import { seeded } from "../../support/seeded.ts";

const COLUMN_OF_FACE = { 1: [0, 0, 0, 0, 0, 0], 2: [0, 0, 0, 1, 1, 1], 3: [0, 0, 1, 1, 2, 2] };

test.each(Object.entries(tables))("every throw on %s finds its cell", (table, rows) => {
  const found = FACES.map((row) => FACES.map((column) => lookUp(table, [row, column])));
  expect(found).toEqual(rows.map((cells) => COLUMN_OF_FACE[cells.length].map((column) => cells[column])));
});

test("all 72 entries have a description of their own", () => {
  const descriptions = Object.entries(tables).flatMap(([table, rows]) =>
    rows.flat().map((name) => describeEntry(table, name)),
  );
  expect(new Set(descriptions.filter((text) => text?.length > 40)).size).toBe(72);
});

test("every monster's kinds are entries of the Unknown", () => {
  const unknown = TOWN_ENTRIES["The Unknown"].map(([name]) => name);
  expect(unknown).toEqual(expect.arrayContaining(BOOK_MONSTERS.flatMap(({ kinds }) => kinds)));
});

test.each(["Coastal", "The Moon", "constructor", undefined])("a name is suggested for %s", (location) => {
  expect(suggestTownName(location)).toMatch(/^[A-Z][\w']+ [A-Z]\w+$/);
});

const entries = TOWN_TABLES.map((table) => ({ id: table, table, name: lookUp(table, [1, 1]), dice: [1, 1] }));
const town = { id: "t", name: "Ash Bend", notes: "Market day", secretNotes: "It is the mayor", entries };

test("the players' text leaves out every secret", () => {
  const secrets = /Sheriff|Derelict|Hairy|mayor/g;
  expect(townAsText(knownPartOf(town))).not.toMatch(secrets);
  expect(townAsText(knownPartOf(town))).toMatch(/Grassland.*Relatives.*Market day/s);
  expect([hasSecrets(town), hasSecrets(knownPartOf({ ...town, premiseDraw: 0 }))]).toEqual([true, false]);
});

test("only known entries with an effect are causes of Fear", () => {
  const frightening = entries.map((entry, at) => ({ ...entry, fearEffect: at ? "You freeze" : " " }));
  frightening[2] = { ...frightening[2], known: true, title: "The Mill" };
  frightening[3] = { ...frightening[3], known: false };
  expect(fearCausesOf({ ...town, entries: frightening })).toEqual([{ name: "The Mill", effect: "You freeze" }]);
  expect(fearCausesOf(undefined)).toEqual([]);
});

test("a rolled town names everything, and repeats no entry and no name", () => {
  const die = seeded(1);
  for (let run = 0; run < 300; run++) {
    const rolled = entriesFrom(
      NEW_TOWN,
      Array.from({ length: 11 }, () => die(6)),
      () => "id",
    );
    expect(new Set(rolled.map(({ table, name }) => table + name)).size).toBe(6);
    expect(new Set(rolled.map(({ title }) => title).filter(Boolean)).size).toBe(6);
    for (const { table, name, dice } of rolled) expect(lookUp(table, dice)).toBe(name);
  }
});

test.each(TOWN_TABLES)("the same dice on %s give a new entry each time, until none is left", (table) => {
  const present = [];
  const again = () => entriesFrom([table], [1, 1], () => "id", present);
  for (const _ of TOWN_ENTRIES[table]) present.push(...again());
  expect(present.map(({ name }) => name).sort()).toEqual(TOWN_ENTRIES[table].map(([name]) => name).sort());
  expect(again()).toEqual([]);
});

test.each(TOWN_TABLES)("each entry of %s gives a premise of its own, in five whole sentences", (table) => {
  const premises = TOWN_ENTRIES[table].map(([name], premiseDraw) => {
    const changed = entries.map((entry) => titled(entry.table === table ? { ...entry, name } : entry, []));
    const premise = premiseOf({ ...town, entries: changed, premiseDraw });
    expect(premise.replace("Mrs.", "Mrs")).toMatch(/^([A-Z][^.*]+\.( |$)){5}$/);
    expect(premise).not.toMatch(/undefined|[a-z] The |whisper|sleeping/);
    return premise;
  });
  expect(new Set(premises).size).toBe(premises.length);
});

test("every draw words the premise differently, and the GM's own names stay as typed", () => {
  const draws = Array.from({ length: PREMISE_DRAWS }, (_, premiseDraw) => premiseOf({ ...town, premiseDraw }));
  expect(new Set(draws).size).toBe(PREMISE_DRAWS);
  const own = [{ id: "a", table: "The Unknown", name: "$& *", dice: [] }];
  expect(premiseOf({ ...town, entries: own, premiseDraw: 0 })).toBe(
    "Nobody is sleeping well in Ash Bend. People have begun to whisper about $& *.",
  );
});

test("a campaign full of townsfolk repeats no name", () => {
  const names = [];
  while (names.length < 200) {
    const { name, card, ratings, ...sheet } = townsperson("id", names);
    expect([sheet.townsfolk, sheet.offstage, !!card.job, !!card.traits]).toEqual([true, true, true, true]);
    expect(ratings.Fight + ratings.Think + ratings.Run).toBe(5);
    names.push(name);
  }
  expect(new Set(names).size).toBe(200);
});
