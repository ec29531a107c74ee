import { expect, test } from "vitest";
import { exchange } from "../../../src/live/exchange.ts";
import { inviteIn } from "../../../src/live/invite.ts";
import { sharedItemIn } from "../../../src/transfer/shared-item.ts";
import { contentsOf, frozen } from "../../support/formats.ts";
import { newPhone } from "../support/phone.ts";

const sample = (name) => frozen(name, 2);
const BACKUP = sample("backup.json");

test("format 2's stored data opens whole, and its undo steps lead both ways", async () => {
  const phone = await newPhone(JSON.parse(sample("stored.json")));
  expect(contentsOf(await phone.exported())).toEqual(contentsOf(BACKUP));
  expect(await phone.app.campaign.redo()).toBe(true);
  while (phone.bookkeeping.latest) expect(await phone.app.campaign.undo()).toBe(true);
  expect([phone.bookkeeping.steps, phone.state.town, phone.app.troubles.damagedRecords.value]).toEqual([
    0,
    undefined,
    0,
  ]);
});

test("format 2's backup restores whole", async () => {
  const phone = await newPhone();
  await phone.import(BACKUP);
  expect(contentsOf(await phone.exported())).toEqual(contentsOf(BACKUP));
});

test.each([
  ["stored.json", undefined],
  ["stored-by-a-player.json", ["maya"]],
])("the live table in format 2's %s carries on, with nothing to change", async (name, plays) => {
  const { app, store, bookkeeping } = await newPhone(JSON.parse(sample(name)));
  const job = exchange(app.campaign.id.value, app.clock, { arrived: new Map() });
  const { result, tx } = await store.jobs.dryRun(job);
  expect(result.member.table.seats).toMatchObject({ maya: "one", dev: "two" });
  expect([bookkeeping.plays, [...tx.writes.keys()]]).toEqual([plays, []]);
});

test("format 2's links open", async () => {
  const { sheet, houseRules } = JSON.parse(sample("character.json"));
  expect(await sharedItemIn(sample("character-link.txt"))).toEqual({ sheet, houseRules });
  expect(await sharedItemIn(sample("town-link.txt"))).toEqual({ town: JSON.parse(BACKUP).campaigns[0].town });
  expect(inviteIn(sample("invite-link.txt").split("#/")[1])).toEqual({
    relay: "wss://relay.example.org/",
    secret: "0123456789abcdef0123456789abcdef",
  });
});
