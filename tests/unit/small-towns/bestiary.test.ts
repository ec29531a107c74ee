import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { LINE_LIMIT } from "../../../src/campaign/limits.ts";
import { emblemOf } from "../../../src/small-towns/looks.ts";
import { BESTIARY, bookMonster, monsterFor } from "../../../src/small-towns/monsters.ts";
import { TOWN_ENTRIES } from "../../../src/small-towns/town-tables.ts";
import { sheetSchema } from "../../../src/storage/schemas/sheet.ts";
import { dangerRow } from "../../support/simulated-fights.ts";

const documented = readFileSync("docs/bestiary.md", "utf8").replace(/ +/g, " ");

test.each(TOWN_ENTRIES["The Unknown"])("%s has a monster of ours, offstage", (kind) => {
  expect(monsterFor("id", kind)).toMatchObject({ offstage: true, monster: { kinds: [kind], source: "ours" } });
});

test("an Unknown of the GM's own gets a blank monster", () => {
  expect(monsterFor("id", "The Fog")).toMatchObject({ name: "The Fog", offstage: true, card: {} });
});

test.each(BESTIARY)("$name is complete, and can be stored", (entry) => {
  const sheet = bookMonster("id", entry);
  expect(v.parse(sheetSchema, sheet)).toEqual(sheet);
  expect(Object.keys(sheet.card).sort()).toEqual(["fearEffect", "notes", "weakness", "weaponName"]);
  expect(sheet.card.weaponName.length).toBeLessThanOrEqual(LINE_LIMIT);
  expect(sheet.monster.omens).toHaveLength(3);
});

test("no two share an emblem, or fight alike", () => {
  const distinct = (read) => new Set(BESTIARY.map((entry) => JSON.stringify(read(entry)))).size;
  expect(distinct((entry) => emblemOf(bookMonster("id", entry)))).toBe(22);
  expect(distinct(({ weapon, power, resists, weakTo }) => [weapon, power.test, resists, weakTo])).toBe(22);
});

test.each(BESTIARY)("$name is as dangerous as the app and the docs say", { timeout: 30_000 }, (entry) => {
  const row = dangerRow(entry);
  expect(entry.danger).toBe(row[1]);
  expect(documented).toContain(`| ${row.join(" | ")} |`);
});
