import { expect, test } from "vitest";
import { FACES } from "../../../src/dice/distribution.ts";
import { BOOK_MONSTERS } from "../../../src/small-towns/monsters.ts";
import { TOWN_TABLES } from "../../../src/small-towns/terms.ts";
import { withoutSecrets } from "../../../src/small-towns/town.ts";
import { describeEntry, lookUp, suggestTownName, TOWN_ENTRIES } from "../../../src/small-towns/town-tables.ts";
import { townAsText } from "../../../src/small-towns/town-text.ts";
import tables from "../../fixtures/town-tables.json";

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
  expect(townAsText(town).match(secrets)).toHaveLength(4);
  expect(townAsText(withoutSecrets(town))).not.toMatch(secrets);
  expect(townAsText(withoutSecrets(town))).toMatch(/Grassland.*Relatives.*Market day/s);
});
