import { expect } from "@playwright/test";
import fc from "fast-check";
import { PING } from "../../src/live/contact.ts";
import { RELAY_LIMITS } from "../../src/server/relay/limits.ts";
import { expectTables } from "./support/expect-tables.ts";
import { changeOf, message } from "./support/messages.ts";
import { newSecret, type Phone } from "./support/phone.ts";
import { type Relay, test } from "./support/relays.ts";

const MARK = "Unwelcome";

/** Play goes on, and nothing marked has reached the witness or is kept for a newcomer. */
async function expectUnharmed(relay: Relay, witness: Phone) {
  const newcomer = await relay.visit().sync();
  newcomer.store.setCell("sheets", "ada", "name", "Ada");
  await expect.poll(() => witness.store.getCell("sheets", "ada", "name")).toBe("Ada");
  expect([...witness.heard, ...newcomer.heard].some((heard) => heard.includes(MARK))).toBe(false);
}

test("a malformed message is refused, and reaches nobody", async ({ start }) => {
  const relay = await start();
  const witness = await relay.visit().sync();
  for (const malformed of [
    "",
    MARK,
    `{"now":0,"phones":["${MARK}"]}`,
    Buffer.from(changeOf(MARK)),
    changeOf(MARK).slice(0, -1),
    `somebody${changeOf(MARK)}`,
    `\n0123456789abcdef\n0\n1\n${changeOf(MARK).slice(1)}`,
    changeOf(`\uFFFD${MARK}`),
    changeOf(`?${MARK}`).replace("?", "\\uFFFD"),
    message("id", 99, MARK),
    message("id", 3, [[{ log: MARK }], [{}], 1]),
    `\n${"[".repeat(100_000)}"${MARK}"${"]".repeat(100_000)}`,
  ]) {
    const phone = await relay.visit().sync();
    phone.socket.send(malformed);
    expect(await phone.ended, `${malformed}`.slice(0, 80)).toBe("malformed");
  }
  await expectUnharmed(relay, witness);
});

test("well-formed answers to the wrong questions do not stop the relay", async ({ start }) => {
  const relay = await start();
  const witness = await relay.visit().sync();
  const name = fc.constantFrom("log", "a", "__proto__", "constructor", "");
  const some = (value) => fc.dictionary(name, value, { maxKeys: 2 });
  const stamp = (depth) => fc.tuple(depth ? some(stamp(depth - 1)) : fc.jsonValue({ maxDepth: 2 }));
  const hashes = fc.tuple(fc.nat(), fc.nat());
  const answer = fc.oneof(hashes, stamp(1), stamp(3), fc.tuple(stamp(3), some(fc.oneof(fc.nat(), some(fc.nat())))));
  for (const answers of fc.sample(fc.array(answer, { minLength: 4, maxLength: 4 }), { seed: 1, numRuns: 100 })) {
    const phone = await relay.visit().seated();
    phone.on("sync", (question) => {
      const [id, kind] = JSON.parse(question);
      if (kind === 1 || (kind >= 4 && answers.length))
        phone.socket.send(message(id, 0, kind === 1 ? [1, 1] : answers.pop()));
    });
    phone.socket.send(message("id", 1, ""));
    // Each ping gives the relay time to ask its next question.
    for (let round = 0; round < 6; round++) await phone.ping().catch(() => {});
    await phone.leave();
  }
  await expectUnharmed(relay, witness);
});

test("an oversized message is refused, counted in bytes", async ({ start }) => {
  const relay = await start();
  const witness = await relay.visit().sync();
  const phone = await relay.visit().sync();
  phone.socket.send(changeOf(MARK + "é".repeat(RELAY_LIMITS.messageBytes / 2)));
  expect(await phone.ended).toBe("tooLarge");
  await expectUnharmed(relay, witness);
});

for (const [flood, limits, filler] of [
  ["messages", { messagesInTenSeconds: 50 }, PING],
  ["bytes", { bytesInTenSeconds: 50_000 }, changeOf("x".repeat(1000))],
]) {
  test(`a flood of ${flood} is cut off`, async ({ start }) => {
    const relay = await start(limits);
    const witness = await relay.visit().sync();
    const phone = await relay.visit().sync();
    for (let sent = 0; sent < 200; sent++) phone.socket.send(filler);
    phone.socket.send(changeOf(MARK, "last"));
    expect(await phone.ended).toBe("tooFast");
    await expectUnharmed(relay, witness);
  });
}

test("a table cannot outgrow its limit, though one cell can be rewritten far beyond it", async ({ start }) => {
  const relay = await start({ tableBytes: 20_000 });
  const [gm, witness] = [await relay.visit().sync(), await relay.visit().sync()];
  const page = (number: number) => `${number}`.padEnd(3000, ".");
  for (let draft = 0; draft < 30; draft++) gm.store.setCell("notes", "1", "text", page(draft));
  await expectTables([witness], { notes: { 1: { text: page(29) } } });
  for (let row = 2; row <= 10; row++) gm.store.setCell("notes", `${row}`, "text", page(row));
  expect(await gm.ended).toBe("tableIsTooLarge");
  const newcomer = await relay.visit().sync();
  expect(newcomer.store.getRowIds("notes")).toEqual(["1", "2", "3", "4", "5", "6"]);
  await expectUnharmed(relay, witness);
});

test("a crowded table refuses one more, until somebody leaves", async ({ start }) => {
  const relay = await start({ connectionsAtTable: 2 });
  const [gm, ada] = [await relay.visit({ phone: "gm" }).seated(), await relay.visit({ phone: "ada" }).seated()];
  expect(await relay.visit().ended).toBe("tableIsCrowded");
  await relay.visit({ secret: newSecret() }).seated();
  await ada.leave();
  await expect.poll(() => gm.heard).toHaveLength(3);
  await relay.visit().seated();
});

test("a full relay refuses a new table, and carries on with those that it has", async ({ start }) => {
  const relay = await start({ tables: 2 });
  const witness = await relay.visit().sync();
  await relay.visit({ secret: newSecret() }).seated();
  expect(await relay.visit({ secret: newSecret() }).ended).toBe("relayIsFull");
  await expectUnharmed(relay, witness);
});
