import { expect } from "@playwright/test";
import { createMergeableStore } from "tinybase/mergeable-store";
import { expectTables } from "./support/expect-tables.ts";
import { newSecret } from "./support/phone.ts";
import { test } from "./support/relays.ts";

test("changes and removals reach every phone at the table, and no other table", async ({ start }) => {
  const relay = await start();
  const [gm, ada, bo] = await Promise.all(["gm", "ada", "bo"].map((phone) => relay.visit({ phone }).sync()));
  const stranger = await relay.visit({ secret: newSecret() }).sync();
  gm.store.setRow("sheets", "ada", { name: "Ada", fear: "1" });
  await expectTables([ada, bo], { sheets: { ada: { name: "Ada", fear: "1" } } });
  ada.store.delCell("sheets", "ada", "fear");
  const text = JSON.stringify(["Zoë rolled 🎲\n7", "\uFFFD", "\uFFFC"]);
  bo.store.setCell("log", "1", "text", text);
  await expectTables([gm, ada, bo], { sheets: { ada: { name: "Ada" } }, log: { 1: { text } } });
  await stranger.ping();
  expect(stranger.heard.join()).not.toMatch(/sheets|ada/);
});

test("a burst of changes from every phone arrives whole, while another joins", async ({ start }) => {
  const relay = await start();
  const phones = await Promise.all(["a", "b", "c"].map((phone) => relay.visit({ phone }).sync()));
  const joining = relay.visit({ phone: "late" }).sync();
  const log = {};
  for (let turn = 0; turn < 60; turn++) {
    log[turn] = { text: `Roll ${turn}` };
    phones[turn % 3].store.setRow("log", `${turn}`, log[turn]);
    await new Promise(setImmediate);
  }
  await expectTables([...phones, await joining], { log });
});

test("a phone catches up with all the others away", async ({ start }) => {
  const relay = await start();
  const [gm, ada] = [await relay.visit().sync(), await relay.visit().sync()];
  gm.store.setRow("sheets", "ada", { name: "Ada", fear: "1" });
  await expectTables([ada], { sheets: { ada: { name: "Ada", fear: "1" } } });
  await ada.leave();
  const witness = await relay.visit().sync();
  gm.store.delCell("sheets", "ada", "fear").setCell("sheets", "ada", "harm", "2");
  await expectTables([witness], { sheets: { ada: { name: "Ada", harm: "2" } } });
  await Promise.all([gm.leave(), witness.leave()]);
  await relay.visit({}, ada.store).sync();
  expect(ada.store.getTables()).toEqual({ sheets: { ada: { name: "Ada", harm: "2" } } });
});

test("changes made apart merge by field, and the later one wins", async ({ start }) => {
  const relay = await start();
  const [earlier, later] = [1000, 2000].map((time) => createMergeableStore(undefined, () => time));
  earlier.setRow("sheets", "ada", { fear: "1", harm: "1" });
  later.setRow("sheets", "ada", { fear: "2", focus: "3" });
  const phones = [await relay.visit({}, later).sync(), await relay.visit({}, earlier).sync()];
  await expectTables(phones, { sheets: { ada: { fear: "2", harm: "1", focus: "3" } } });
});

test("any phone refills a relay that has lost everything", async ({ start }) => {
  const relay = await start();
  const store = createMergeableStore().setCell("sheets", "ada", "name", "Ada");
  expect(await relay.visit({ purpose: "join" }).ended).toBe("noTable");
  await relay.visit({}, store).sync();
  await expectTables([await relay.visit({ purpose: "join" }).sync()], { sheets: { ada: { name: "Ada" } } });
});

test("a newer date on the same value reaches a phone by its next ping", async ({ start }) => {
  const relay = await start();
  const [gm, ada] = [await relay.visit().sync(), await relay.visit().sync()];
  gm.store.setCell("sheets", "ada", "harm", "1");
  await expectTables([ada], { sheets: { ada: { harm: "1" } } });
  const apart = createMergeableStore(undefined, () => Date.now() + 1000).setCell("sheets", "ada", "harm", "1");
  await relay.visit({}, apart).sync();
  await expect
    .poll(async () => {
      await ada.ping();
      return ada.store.getMergeableContent();
    })
    .toEqual(apart.getMergeableContent());
});

test("a change dated far in the future reaches nobody", async ({ start }) => {
  const relay = await start();
  const ada = await relay.visit().sync();
  const store = createMergeableStore(undefined, () => Date.now() + 3_600_000);
  const fast = await relay.visit({}, store).sync();
  fast.store.setCell("log", "1", "text", "Tomorrow");
  await fast.ping();
  (await relay.visit().sync()).store.setCell("log", "2", "text", "Today");
  await expectTables([ada], { log: { 2: { text: "Today" } } });
  expect(ada.heard.join()).not.toContain("Tomorrow");
});
