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

test("waiting changes outlive the page, and are stored once by whichever tab can", async () => {
  phone.failure = "full";
  for (const amount of [1, 1]) await phone.act(fear(amount));
  phone.phone.tabs.length = 0;
  const stillFull = await openTab(phone.phone, "full");
  expect([fearOn(stillFull), await storedLog(phone)]).toEqual([2, []]);
  const recovered = await openTab(phone.phone);
  await stillFull.app.troubles.retry();
  expect([fearOn(recovered), stillFull.app.troubles.waitingChanges.value]).toEqual([2, 0]);
  expect([(await storedLog(phone)).length, Object.keys(phone.phone.localStorage)]).toEqual([2, []]);
});

test("a run of typing waits as one change", async () => {
  phone.failure = "full";
  for (const [was, text] of [
    ["", "A"],
    ["A", "As"],
    ["As", "Ash"],
  ])
    await phone.act({ type: "nameCampaign", text, was, edit: "e" });
  expect(Object.values(phone.phone.localStorage).map((json) => JSON.parse(json).command.action)).toMatchObject([
    { text: "Ash", was: "" },
  ]);
});

test("typing that waited where no other tab could see it does not replace that tab's newer text", async () => {
  phone.phone.localStorage = undefined;
  const other = await openTab(phone.phone);
  phone.failure = "full";
  await phone.act({ type: "nameCampaign", text: "Older", was: "", edit: "a" });
  expect(phone.app.troubles.isAtRisk.value).toBe(true);
  await other.act({ type: "nameCampaign", text: "Newer", was: "", edit: "b" });
  phone.failure = undefined;
  await phone.app.troubles.retry();
  await phone.idle();
  expect(phone.state.campaign.name).toBe("Newer");
  expect(phone.app.message.value.message).toContain("What you typed here is in the log");
  expect((await phone.log()).at(-1).replaced).toMatchObject([{ text: "Older" }]);
});
