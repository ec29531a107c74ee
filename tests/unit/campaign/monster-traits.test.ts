import { beforeEach, expect, test } from "vitest";
import { bindCampaignAction } from "../../../src/campaign/actions.ts";
import { sheetOf, sheetParts } from "../../../src/campaign/campaign-state.ts";
import { MAX_POWERS } from "../../../src/campaign/limits.ts";
import { mergedSheet, sheetDifferences } from "../../../src/campaign/sheet-differences.ts";
import { monsterFor } from "../../../src/small-towns/monsters.ts";

const WALKER = { ...monsterFor("it", "The Hairy Man"), offstage: undefined };
let state;

function act(type, details = {}) {
  const change = bindCampaignAction({ type, sheet: "it", ...details }).apply(state, { id: "1" });
  state = { ...state, ...change.parts };
  return change;
}

const traits = () => sheetOf(state, "it").monster;

beforeEach(() => {
  state = sheetParts([WALKER]);
});

test("a weapon is resisted or a weakness, never both, and the log names neither", () => {
  const { entry } = act("setDefense", { defense: "weakTo", weapon: "Ballistic", on: true });
  expect(traits()).toMatchObject({ resists: ["Blunt"], weakTo: ["Ballistic"] });
  expect(entry.text).toBe("Edited The Long Walker’s secrets");
});

test("a removed omen or power leaves its words in the log, as secrets", () => {
  expect(act("removeOmen", { omen: 1 }).entry.replaced).toEqual([
    { label: "The Long Walker: Omen", text: "A handprint above the barn door", secret: true },
  ]);
  expect(act("removePower", { power: "first" }).entry.replaced[0].text).toContain("Trample");
  expect(() => act("writePower", { power: "first", field: "name", text: "a", edit: "a" })).toThrow("removed");
});

test("late typing into an omen keeps both texts", () => {
  act("writeOmen", { omen: 0, text: "Crows", was: "Something older", edit: "a" });
  expect(traits().omens[0].text).toBe("Dogs will not go past the creek\n\nCrows");
});

test("the log does not name an offstage monster, even beside words that it keeps", () => {
  act("sendOffstage");
  const late = act("writePower", { power: "first", field: "name", text: "Stomp", was: "Older", edit: "a" });
  expect(JSON.stringify([late.entry, late.label, act("removeOmen", { omen: 0 }).entry])).not.toContain("Walker");
});

test.each(["addPower", "addOmen"])("%s stops at the limit", (type) => {
  const add = () => {
    for (let count = 0; count < MAX_POWERS; count++) act(type, { power: `p${count}` });
  };
  expect(add).toThrow(`up to ${MAX_POWERS}`);
});

test("a shared copy's weapon, powers, omens and track are each taken on their own", () => {
  act("setWeapon", { weapon: "Sharp" });
  act("setPowerTest", { power: "first" });
  act("showOmen", { omen: 0, shown: true });
  act("setTrackLevel", { level: "Hurt", on: false });
  const theirs = sheetOf(state, "it");
  const fields = sheetDifferences(WALKER, theirs).map(({ field }) => field);
  expect(fields).toEqual(["kind", "weapon", "monster/powers", "monster/omens"]);
  expect(mergedSheet(WALKER, theirs, { kind: "theirs", "monster/omens": "theirs" }).monster).toEqual({
    ...theirs.monster,
    powers: WALKER.monster.powers,
  });
});
