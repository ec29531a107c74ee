import fc from "fast-check";
import { expect, test } from "vitest";
import { HANDLERS } from "../../../src/campaign/actions.ts";
import { findSheet, partyOf } from "../../../src/campaign/campaign-state.ts";
import { trackOf } from "../../../src/small-towns/sheet.ts";
import { UNDO_DEPTH } from "../../../src/storage/undo-steps.ts";
import { randomAction } from "../../support/random-play.ts";
import { seeded } from "../../support/seeded.ts";
import { newPhone } from "../support/phone.ts";

const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.asyncProperty(fc.integer(), async (seed) => check(await newPhone(), seeded(seed))),
    { seed: 3, numRuns, endOnFailure: true },
  );

function expectInvariants(parts) {
  for (const sheet of [...partyOf(parts), findSheet(parts, "guest")]) {
    expect(trackOf(sheet)).toContain(sheet.level);
    expect([0, 1, 2, 3, 4, 5, 6]).toContain(sheet.fear);
    for (const spent of Object.values(sheet.spent)) {
      expect(spent >= 0 && spent <= (sheet.kind === "guest" ? 0 : 6)).toBe(true);
    }
  }
  const fighters = parts.fight?.order.map(({ sheet }) => sheet);
  if (fighters)
    expect(fighters.filter((id) => findSheet(parts, id))).toEqual(
      expect.arrayContaining([parts.fight.turn, ...fighters]),
    );
}

test("any run of actions keeps the rules, the screen shows what is stored, and every handler takes part", async () => {
  const accepted = new Set();
  await forSeeds(60, (phone, upTo) =>
    phone.playCampaign(upTo, 80, async ({ type }, saved) => {
      const { message, troubles, campaign } = phone.app;
      if (saved) accepted.add(type);
      else expect(message.value.message).not.toContain("did not work");
      const shown = phone.state;
      expectInvariants(shown);
      await campaign.load();
      expect(phone.state).toEqual(shown);
      expect([troubles.damagedRecords.value, troubles.waitingChanges.value]).toEqual([0, 0]);
    }),
  );
  expect([...accepted].sort()).toEqual([...Object.keys(HANDLERS), "undo"].sort());
});

test("any run of actions undoes back through every state to its start, and redoes through them all again", () =>
  forSeeds(20, async (phone, upTo) => {
    const states = [{}];
    await phone.playCampaign(upTo, 70, () => {
      states.length = phone.bookkeeping.steps;
      states.push(phone.state);
    });
    const { undo, redo } = phone.app.campaign;
    const standing = async () => (await phone.log()).filter(({ undone }) => !undone);
    const log = await standing();
    for (const state of states.toReversed().slice(1)) {
      expect(await undo()).toBe(true);
      expect(phone.state).toEqual(state);
    }
    expect([await undo(), await standing()]).toEqual([false, []]);
    for (const state of states.slice(1)) {
      expect(await redo()).toBe(true);
      expect(phone.state).toEqual(state);
    }
    const unmarked = (entries) => entries.map((entry) => ({ ...entry, amended: !!entry.amended }));
    expect(unmarked(await standing())).toEqual(unmarked(log));
  }));

test("any run of actions survives export and import unchanged", () =>
  forSeeds(15, async (phone, upTo) => {
    await phone.playCampaign(upTo, 60);
    await phone.playCounty(upTo, 60);
    await phone.idle();
    const [backup, other] = [await phone.exported(), await newPhone()];
    await other.import(backup);
    expect(await other.exported()).toBe(backup);
    expect(other.state).toEqual(phone.state);
    expect(other.bookkeeping).toMatchObject({ faces: phone.bookkeeping.faces, totals: phone.bookkeeping.totals });
  }));

test("Undo reaches back exactly as far as promised", async () => {
  const phone = await newPhone();
  for (let step = 0; step < UNDO_DEPTH + 7; step++)
    await phone.act({ type: "nameCampaign", text: `${step}`, edit: `e${step}` });
  let undone = 0;
  for (; phone.bookkeeping.latest; undone++) await phone.app.campaign.undo();
  expect([undone, phone.state.campaign.name]).toEqual([100, "6"]);
});

test("typing in one field is one undo step and one log entry", async () => {
  const phone = await newPhone();
  for (const text of ["A", "As", "Ash"]) await phone.act({ type: "nameCampaign", text, edit: "first" });
  await phone.act({ type: "nameCampaign", text: "Ashes", edit: "second" });
  expect((await phone.log()).map(({ text }) => text)).toEqual(["Named the campaign Ash", "Named the campaign Ashes"]);
  await phone.app.campaign.undo();
  expect(phone.state.campaign.name).toBe("Ash");
  await phone.app.campaign.undo();
  expect(phone.state.campaign).toBeUndefined();
});

test("words that were ever stored stay somewhere, unless they are typed over or deleted", async () => {
  let total = 0;
  await forSeeds(20, async (phone, upTo) => {
    const DELIBERATE = [
      "writeCard",
      "writeTown",
      "labelLevel",
      "nameCampaign",
      "removeSheet",
      "removeTownEntry",
      "editNote",
      "deleteNote",
    ];
    const written = [];
    for (let step = 0; step < 80; step++) {
      const action = randomAction(phone.state, upTo, phone.bookkeeping.logged);
      if (upTo(4) === 1) await phone.app.campaign[upTo(3) === 1 ? "redo" : "undo"]();
      else if (!DELIBERATE.includes(action.type)) await phone.act(action);
      // Each is typed into a field that is still empty, so nothing is typed over.
      const text = `Words number ${step}.`;
      const blank = partyOf(phone.state).find(({ card }) => !card.gear);
      const typing = blank
        ? { type: "writeCard", sheet: blank.id, field: "gear" }
        : phone.state.town?.notes === "" && { type: "writeTown", field: "notes" };
      if (typing && (await phone.act({ ...typing, text, edit: `e${step}` }))) written.push(text);
    }
    const backup = await phone.exported();
    total += written.length;
    expect(written.filter((text) => !backup.includes(text))).toEqual([]);
  });
  expect(total).toBeGreaterThan(100);
});
