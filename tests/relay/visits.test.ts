import { expect } from "@playwright/test";
import { isStatus } from "../../src/live/contact.ts";
import { Player } from "../e2e/support/player.ts";
import { expectTables } from "./support/expect-tables.ts";
import { changeOf } from "./support/messages.ts";
import { newSecret } from "./support/phone.ts";
import { test } from "./support/relays.ts";

test("the status comes first, with the relay's clock, and answers each ping", async ({ start }) => {
  const relay = await start();
  const before = Date.now();
  const gm = await relay.visit({ phone: "gm" }).seated();
  expect(gm.heard.map((message) => JSON.parse(message))).toEqual([{ now: expect.any(Number), phones: ["gm"] }]);
  expect(Math.abs(gm.status.now - before)).toBeLessThan(300_000);
  await gm.ping();
  await gm.ping();
  expect(gm.heard.filter(isStatus)).toHaveLength(3);
});

test("everyone is told who comes and goes, and two tabs are one phone", async ({ start }) => {
  const relay = await start();
  const gm = await relay.visit({ phone: "gm" }).seated();
  const tabs = [await relay.visit({ phone: "ada" }).seated(), await relay.visit({ phone: "ada" }).seated()];
  await tabs[0].leave();
  await expect.poll(() => gm.heard).toHaveLength(4);
  tabs[1].socket.terminate();
  await expect
    .poll(() => gm.heard.map((status) => JSON.parse(status).phones.join()))
    .toEqual(["gm", "gm,ada", "gm,ada", "gm,ada", "gm"]);
});

test("a silent connection is dropped, and one that pings is kept", async ({ start }) => {
  const relay = await start({ silenceMs: 4000 });
  const gm = await relay.visit({ phone: "gm" }).seated();
  const hung = await relay.visit({ phone: "hung" }).seated();
  hung.socket.pause();
  await expect
    .poll(
      async () => {
        await gm.ping();
        return gm.status.phones;
      },
      { intervals: [100], timeout: 60_000 },
    )
    .toEqual(["gm"]);
  hung.socket.resume();
  expect(await hung.ended).toBe(1001);
});

test("a wrong invite gets nothing, and makes no table", async ({ start }) => {
  const relay = await start();
  await relay.visit().seated();
  const wrong = { secret: newSecret(), purpose: "join" };
  for (let attempt = 0; attempt < 2; attempt++) {
    const phone = relay.visit(wrong);
    expect([await phone.ended, phone.heard]).toEqual(["noTable", []]);
  }
});

test("closing ends a table for everyone, and for good", async ({ start }) => {
  const relay = await start();
  const phones = [await relay.visit().sync(), await relay.visit().sync()];
  expect(await relay.visit({ purpose: "close", format: 3 }).ended).toBe("closed");
  for (const phone of phones) expect(await phone.ended).toBe("closed");
  for (const purpose of ["join", "play", "close"]) {
    const phone = relay.visit({ purpose });
    expect([await phone.ended, phone.heard]).toEqual(["closed", []]);
  }
});

test("a table that the relay has lost can be closed before a phone refills it", async ({ start }) => {
  const relay = await start();
  expect(await relay.visit({ purpose: "close" }).ended).toBe("closed");
  expect(await relay.visit().ended).toBe("closed");
});

test("a phone in another format is told who must update, and neither reads nor writes", async ({ start }) => {
  const relay = await start();
  const gm = await relay.visit({ format: 5 }).sync();
  for (const [format, refusal] of [
    [4, "phoneIsOlder"],
    [6, "phoneIsNewer"],
  ]) {
    const phone = relay.visit({ format, phone: "other" });
    phone.socket.on("open", () => phone.socket.send(changeOf("other")));
    expect([await phone.ended, phone.heard]).toEqual([refusal, []]);
  }
  gm.store.setCell("log", "1", "text", "Ours");
  await expectTables([await relay.visit({ format: 5 }).sync()], { log: { 1: { text: "Ours" } } });
  expect(gm.heard.join()).not.toContain("other");
});

test("an address that is not a visit is refused", async ({ start }) => {
  const relay = await start();
  for (const visit of [{ phone: "" }, { phone: "x".repeat(65) }, { format: "two" }, { purpose: "list" }]) {
    expect(await relay.visit(visit).ended).toBe("malformed");
  }
  for (const secret of ["", "abc", `${newSecret()}0`]) expect(await relay.visit({ secret }).ended).toBe(1006);
  await relay.visit().seated();
  for (const path of ["table/", `table/${relay.secret}`]) expect((await fetch(relay.site.url + path)).status).toBe(404);
});

test("an idle table is forgotten and its place is freed, but one in use is kept", async ({ start }) => {
  const relay = await start({ idleMs: 200, tables: 2 });
  const inUse = { secret: newSecret() };
  await relay.visit(inUse).seated();
  await (await relay.visit().seated()).leave();
  // A phone in another format finds out whether the table is there without waking it.
  await expect.poll(() => relay.visit({ purpose: "join", format: 1 }).ended, { timeout: 60_000 }).toBe("noTable");
  await relay.visit({ secret: newSecret() }).seated();
  await relay.visit({ ...inUse, purpose: "join" }).seated();
});

test("the app is served beside the relay, and plays offline", async ({ start, page }) => {
  const { site } = await start();
  const player = await new Player(page, site.url).open();
  await player.readyOffline();
  await site.stop();
  await page.reload();
  await player.tap(/^Roll for/);
  await expect(player.result).toContainText(/= \d+/);
});
