import { beforeEach, expect, test } from "vitest";
import { newPhone, openTab } from "../support/phone.ts";

const fear = (amount) => ({ type: "fear", sheets: ["guest"], amount });
const fearOn = (tab) => tab.state["sheet/guest"]?.fear;
const save = (tab, action) => tab.store.save({ type: "act", scope: tab.app.campaign.snapshot.value.scope, action });
const storedLog = async (tab) =>
  (await tab.store.database.readRaw()).flatMap(([key, entry]) => (key.startsWith("log/") ? entry.text : []));

let phone;
beforeEach(async () => {
  phone = await newPhone();
});

test("two phones share nothing, and two tabs of one share everything", async () => {
  const [otherPhone, otherTab] = [await newPhone(), await openTab(phone.phone)];
  await phone.act(fear(1));
  await otherTab.store.query(async () => {});
  await otherTab.store.query(async () => {});
  expect([phone, otherTab, otherPhone].map(fearOn)).toEqual([1, 1, undefined]);
});

test("saving answers saved, refused or waiting", async () => {
  expect(await save(phone, fear(1))).toEqual({ status: "saved" });
  expect(await save(phone, { type: "endFight" })).toMatchObject({ status: "refused" });
  phone.failure = "full";
  expect(await save(phone, fear(1))).toEqual({ status: "waiting", trouble: "full" });
  expect(await save(phone, { type: "endFight" })).toMatchObject({ status: "refused" });
});

test("waiting changes show at once, and are stored in order when storage returns", async () => {
  phone.failure = "full";
  for (const amount of [1, 1, -1]) await phone.act(fear(amount));
  expect([fearOn(phone), phone.app.troubles.waitingChanges.value, await storedLog(phone)]).toEqual([1, 3, []]);
  phone.failure = undefined;
  expect(await save(phone, fear(1))).toEqual({ status: "saved" });
  expect((await storedLog(phone)).map((text) => text.at(-2))).toEqual(["1", "2", "1", "2"]);
  expect([phone.app.troubles.waitingChanges.value, phone.app.troubles.saving.value]).toEqual([0, undefined]);
});

test("a change that was stored, though reported as failed, is not applied again", async () => {
  phone.failure = "reported";
  await phone.act(fear(1));
  await phone.app.troubles.retry();
  phone.failure = undefined;
  await phone.app.troubles.retry();
  await phone.idle();
  expect([fearOn(phone), await storedLog(phone)]).toEqual([1, ["Guest gained Fear (now 1)"]]);
});
