import fc from "fast-check";
import { expect, test } from "vitest";
import { partyOf } from "../../../src/campaign/campaign-state.ts";
import { asMarkdown } from "../../../src/campaign/entry-text.ts";
import { knownPartOfSheet } from "../../../src/campaign/sheet-words.ts";
import { monsterFor } from "../../../src/small-towns/monsters.ts";
import { knownPartOf } from "../../../src/small-towns/town.ts";
import { eraseEverything } from "../../../src/state/backups.ts";
import { readEntries } from "../../../src/state/log.ts";
import { randomAction } from "../../support/random-play.ts";
import { seeded } from "../../support/seeded.ts";
import { newPhone } from "../support/phone.ts";
import { newTable } from "../support/table.ts";

const SECRET = /ZZ\w+/;

function secretMonster(id) {
  const ready = monsterFor(id, "The Demon");
  const card = { ...ready.card, weakness: "ZZweakness", notes: "ZZnotes" };
  return { ...ready, name: `ZZ${id}`, card, monster: { ...ready.monster, omens: [{ text: "ZZomen", shown: false }] } };
}

/** Everything that the tray, the board, the log and their exports are drawn from, outside the GM's view. */
async function playersView({ app, state, bookkeeping }) {
  const entries = await readEntries(app, { who: "", storyOnly: false }, () => true);
  const open = (words) => words?.map(({ label, text, secret }) => (secret ? "" : label + text));
  return JSON.stringify([
    app.seats.everyone.value.map(knownPartOfSheet),
    app.seats.selected.value.name,
    [state.felt, state.group, state.town && knownPartOf(state.town)],
    state.fight?.order.map(({ sheet }) => state[`sheet/${sheet}`]?.name),
    [bookkeeping.latest?.label, bookkeeping.undone?.label],
    entries.map((entry) => ({ ...entry, replaced: open(entry.replaced), takenBack: open(entry.takenBack) })),
    asMarkdown("", entries),
  ]);
}

/** The GM's own ways to tell the players, and making a monster into a player's character. */
const reveals = (action) =>
  (action.type === "updateSheet" && action.sides.kind !== "mine") ||
  (action.type === "showOmen" && action.shown) ||
  (action.type === "bringOnStage" && action.sheets.includes("hidden")) ||
  (action.type === "initiative" && action.fighters.some(({ sheet }) => sheet === "hidden"));

test("whatever is played, nothing secret is in what players see or are sent", async () => {
  const touchedHidden = new Set();
  await fc.assert(
    fc.asyncProperty(fc.integer(), async (seed) => {
      const [phone, upTo] = [await newPhone(), seeded(seed)];
      const met = { ...secretMonster("met"), name: "The Lodger", offstage: undefined };
      for (const sheet of [met, secretMonster("hidden")]) await phone.act({ type: "addSheets", sheets: [sheet] });
      expect(partyOf(phone.state).map(({ name }) => name)).toContain("ZZhidden");
      for (let step = 0; step < 60; step++) {
        const action = randomAction(phone.state, upTo, phone.bookkeeping.logged);
        if (reveals(action)) continue;
        const isUndo = upTo(12) === 1;
        const saved = await (isUndo ? phone.app.campaign.undo() : phone.act(action));
        if (saved && !isUndo && JSON.stringify(action).includes("hidden")) touchedHidden.add(action.type);
        expect(await playersView(phone), action.type).not.toMatch(SECRET);
      }
    }),
    { seed: 12, numRuns: 40, endOnFailure: true },
  );
  expect(touchedHidden.size).toBeGreaterThan(15);
});

test("whatever a GM plays at a live table, nothing secret is shared", async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer(), async (seed) => {
      const [{ table, gm }, upTo] = [await newTable(), seeded(seed)];
      const met = { ...secretMonster("met"), name: "The Lodger", offstage: undefined };
      met.card = { ...met.card, traits: "ZZtraits", specialty1: "ZZspecialty" };
      for (const sheet of [met, secretMonster("hidden")]) await gm.act({ type: "addSheets", sheets: [sheet] });
      for (let step = 0; step < 60; step++) {
        const action = randomAction(gm.state, upTo, gm.tab.bookkeeping.logged);
        const isSecretText = action.type === "addNote" || ["secretNotes", "premise"].includes(action.field);
        if (upTo(12) === 1) await gm.undo();
        else if (!reveals(action)) await gm.act(isSecretText ? { ...action, text: "ZZtyped" } : action);
        await gm.exchange();
      }
      const values = table.wire.map((text) => JSON.stringify(JSON.parse(text).value)).join();
      expect(values).toContain("The Lodger");
      expect(values).not.toMatch(/ZZ\w+|"hidden"/);
    }),
    { seed: 14, numRuns: 25, endOnFailure: true },
  );
}, 30_000);

test.each([
  { type: "removeTownEntry", entry: "lair" },
  { type: "setTown", town: { id: "next", name: "Elsewhere", notes: "", secretNotes: "", entries: [] } },
])("a reveal that was made secret again stays out of the log after $type", async (action) => {
  const phone = await newPhone();
  const entries = [{ id: "lair", table: "Hidden Place", name: "ZZlair", dice: [] }];
  await phone.act({ type: "setTown", town: { id: "town", name: "Here", notes: "", secretNotes: "", entries } });
  await phone.act({ type: "setEntryKnown", entry: "lair", known: true });
  expect(await playersView(phone)).toContain("Revealed: ZZlair");
  await phone.act({ type: "setEntryKnown", entry: "lair", known: false });
  expect(await phone.act(action)).toBe(true);
  expect(await playersView(phone)).not.toMatch(SECRET);
});

test("once Erase is done, nobody who was erased is on the screen", async () => {
  const phone = await newPhone();
  await phone.act({ type: "addSheets", sheets: [secretMonster("hidden")] });
  await eraseEverything(phone.app);
  expect(phone.state).toEqual({});
});
