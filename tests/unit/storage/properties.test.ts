import fc from "fast-check";
import { expect, test } from "vitest";
import { findSheet, partyOf } from "../../../src/campaign/campaign-state.ts";
import { trackOf } from "../../../src/small-towns/sheet.ts";
import { act, current, readCurrent, table, undoTable } from "../../../src/storage/current.ts";
import { UNDO_DEPTH } from "../../../src/storage/ledger.ts";
import { damagedKeys, query, queue, refusal } from "../../../src/storage/session.ts";
import { actionMakers } from "../../support/random-play.ts";
import { seeded } from "../../support/seeded.ts";
import { exported, imported, newPhone, playCounty, playTable, settle } from "./phone.ts";

const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.asyncProperty(fc.integer(), async (seed) => {
      await newPhone();
      await check(seeded(seed));
    }),
    { seed: 3, numRuns, endOnFailure: true },
  );

function expectInvariants(parts) {
  for (const sheet of [...partyOf(parts), findSheet(parts, "guest")]) {
    expect(trackOf(sheet)).toContain(sheet.level);
    expect([0, 1, 2, 3, 4, 5, 6]).toContain(sheet.fear);
    for (const [focus, spent] of Object.entries(sheet.spent)) {
      expect(spent >= 0 && spent <= (sheet.kind === "guest" ? 0 : sheet.ratings[focus])).toBe(true);
    }
  }
  const fighters = parts.fight?.order.map(({ sheet }) => sheet);
  if (fighters)
    expect(fighters.filter((id) => findSheet(parts, id))).toEqual(
      expect.arrayContaining([parts.fight.turn, ...fighters]),
    );
}

test("any run of actions keeps the rules, and the screen shows what is stored", async () => {
  const accepted = new Set();
  await forSeeds(25, (upTo) =>
    playTable(upTo, 80, async ({ type }, saved) => {
      if (saved) accepted.add(type);
      else expect(refusal.value.message).not.toContain("did not work");
      const shown = table.value;
      expectInvariants(shown);
      expect((await query(readCurrent))[1].parts).toEqual(shown);
      expect([damagedKeys.value, queue.value]).toEqual([[], []]);
    }),
  );
  expect([...accepted].sort()).toEqual([...Object.keys(actionMakers({}, seeded(1))), "undo"].sort());
});

test("any run of actions undoes back through every state to its start", () =>
  forSeeds(20, async (upTo) => {
    const states = [{}];
    await playTable(upTo, 70, () => {
      states.length = current.value.head.steps;
      states.push(table.value);
    });
    for (states.pop(); states.length; ) {
      expect(await undoTable()).toBe(true);
      expect(table.value).toEqual(states.pop());
    }
    expect(await undoTable()).toBe(false);
    const [campaign] = JSON.parse(await exported()).campaigns;
    expect(campaign.log.filter(({ undone }) => !undone)).toEqual([]);
  }));

test("any run of actions survives export and import unchanged", () =>
  forSeeds(15, async (upTo) => {
    await playTable(upTo, 60);
    await playCounty(upTo, 60);
    await settle();
    const [backup, { parts, head }] = [await exported(), current.value];
    await newPhone();
    await imported(backup);
    expect(await exported()).toBe(backup);
    expect(current.value).toMatchObject({ parts, head: { faces: head.faces, totals: head.totals } });
  }));

test("Undo reaches back exactly as far as promised", async () => {
  await newPhone();
  for (let step = 0; step < UNDO_DEPTH + 7; step++)
    await act({ type: "nameCampaign", text: `${step}`, edit: `e${step}` });
  let undone = 0;
  for (; current.value.head.latest; undone++) await undoTable();
  expect([undone, table.value.campaign.name]).toEqual([100, "6"]);
});

test("typing in one field is one undo step and one log entry", async () => {
  await newPhone();
  for (const text of ["A", "As", "Ash"]) await act({ type: "nameCampaign", text, edit: "first" });
  await act({ type: "nameCampaign", text: "Ashes", edit: "second" });
  const { log } = JSON.parse(await exported()).campaigns[0];
  expect(log.map(({ text }) => text)).toEqual(["Named the campaign Ash", "Named the campaign Ashes"]);
  await undoTable();
  expect(table.value.campaign.name).toBe("Ash");
  await undoTable();
  expect(table.value.campaign).toBeUndefined();
});
