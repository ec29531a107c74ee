import { expect, test } from "vitest";
import { bindCampaignAction } from "../../../src/campaign/actions.ts";
import { Refusal } from "../../../src/campaign/change.ts";
import { townDifferences } from "../../../src/campaign/town-differences.ts";
import { isKnown, knownPartOf } from "../../../src/small-towns/town.ts";
import { premiseOf } from "../../../src/small-towns/town-premise.ts";
import { entriesFrom, NEW_TOWN } from "../../../src/small-towns/town-rolls.ts";
import { townAsText } from "../../../src/small-towns/town-text.ts";
import { seeded } from "../../support/seeded.ts";

function table(seed = 1) {
  const upTo = seeded(seed);
  const id = () => `id${upTo(1e9)}`;
  const roll = (tables, present) =>
    entriesFrom(
      tables,
      Array.from({ length: 11 }, () => upTo(6)),
      id,
      present,
    );
  const newTown = () => ({
    id: id(),
    name: "Ash Bend",
    notes: "",
    secretNotes: "",
    premiseDraw: 1,
    entries: roll(NEW_TOWN),
  });
  const state = { town: newTown() };
  function act(type, details) {
    const change = bindCampaignAction({ type, edit: id(), ...details }).apply(state, { id: id(), at: 1 });
    Object.assign(state, change.parts);
    return change;
  }
  return { upTo, roll, newTown, state, act };
}

test("whatever the GM does, no entry repeats and no secret reaches the log, a label or a shared town", () => {
  let secretsKept = 0;
  for (let seed = 0; seed < 40; seed++) {
    const { upTo, roll, newTown, state, act } = table(seed);
    const one = (items) => items[upTo(items.length) - 1];
    for (let step = 0; step < 40; step++) {
      const before = state.town;
      const entry = one(before.entries);
      const typing = { text: `hush ${step}`, was: one([undefined, "stale"]) };
      const field = isKnown(entry) ? "notes" : one(["title", "notes", "fearEffect"]);
      const [type, details] = one([
        ["writeTownEntry", { entry: entry.id, field, ...typing }],
        ["writeTown", { field: one(["premise", "secretNotes"]), ...typing }],
        ["putTownEntry", { entry: { ...roll([entry.table], before.entries)[0], id: entry.id } }],
        ["setEntryKnown", { entry: entry.id, known: false }],
        ["suggestPremise"],
        [one(["rollTown", "setTown"]), { town: newTown() }],
      ]);
      let change;
      try {
        change = act(type, details);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message).not.toContain("hush");
        continue;
      }
      const { town } = state;
      const { replaced = [], ...logged } = change.entry;
      secretsKept += replaced.length;
      const told = JSON.stringify([change.label, change.remark, logged, replaced.filter(({ secret }) => !secret)]);
      const shared = JSON.stringify(knownPartOf(town)) + townAsText(knownPartOf(town));
      expect(told + shared).not.toMatch(/hush|premiseDraw/);
      for (const secret of town.entries.filter((other) => !isKnown(other))) {
        expect(told).not.toContain(secret.name);
        expect(told + shared).not.toContain(secret.title);
        expect(shared).not.toContain(secret.id);
      }
      expect(new Set(town.entries.map((other) => other.table + other.name)).size).toBe(6);
      if (type === "suggestPremise") expect(premiseOf(town)).not.toBe(premiseOf(before));
    }
  }
  expect(secretsKept).toBeGreaterThan(50);
});

test("an entry that the town has is refused, even in its own place", () => {
  const { state, act } = table();
  const [entry] = state.town.entries;
  for (const id of [entry.id, "new"]) expect(() => act("putTownEntry", { entry: { ...entry, id } })).toThrow("already");
});

test("revealing an entry is part of the story, and keeps its notes back", () => {
  const { state, act } = table();
  const { id, name, title } = state.town.entries[2];
  act("writeTownEntry", { entry: id, field: "notes", text: "hush" });
  const { entry } = act("setEntryKnown", { entry: id, known: true });
  expect(entry).toEqual({ text: `Revealed: ${title} (${name})`, sheets: [id], story: true });
  expect(townAsText(state.town)).toContain(title);
  expect(JSON.stringify(knownPartOf(state.town))).not.toContain("hush");
});

test("taking all of a players' copy leaves the GM's secrets as they were", () => {
  const { state, act } = table();
  const [{ id }] = state.town.entries;
  act("writeTownEntry", { entry: id, field: "notes", text: "hush" });
  act("writeTown", { field: "premise", text: "hush" });
  const own = state.town;
  const received = knownPartOf(own);
  Object.assign(received.entries[0], { title: "Home", fearEffect: "You run" });
  const sides = Object.fromEntries(townDifferences(own, received).map(({ field }) => [field, "theirs"]));
  act("updateTown", { received, sides });
  expect(state.town).toEqual({ ...own, entries: own.entries.with(0, { ...received.entries[0], notes: "hush" }) });
});
