import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { createMergeableStore } from "tinybase/mergeable-store";
import { PING, PING_MS } from "../src/live/contact.ts";
import { newSecret, Phone } from "../tests/relay/support/phone.ts";

const TABLES = 200;
const PHONES = 6;
const SECONDS = 30;
/** Each table starts in mid-evening, with this many log entries. */
const ENTRIES = 200;

const entry = () => randomBytes(200).toString("hex");

function evening() {
  const store = createMergeableStore();
  for (let sheet = 0; sheet < PHONES; sheet++) {
    for (let field = 0; field < 20; field++) store.setCell("sheets", `${sheet}`, `field ${field}`, `${field}`);
  }
  for (let row = 0; row < ENTRIES; row++) store.setCell("log", `${row}`, "entry", entry());
  return store;
}

async function seatTable(url, delays) {
  const secret = newSecret();
  const phones = [await new Phone(url, { secret, phone: "0" }, evening()).sync()];
  for (let seat = 1; seat < PHONES; seat++) phones.push(await new Phone(url, { secret, phone: `${seat}` }).sync());
  for (const [seat, { store, socket }] of phones.entries()) {
    store.addCellListener("sheets", null, "sentAt", (_store, _table, sheet, _cell, sentAt) => {
      if (sheet !== `${seat}`) delays.push(performance.now() - Number(sentAt));
    });
    const pinging = setInterval(() => socket.send(PING), PING_MS);
    socket.on("close", () => clearInterval(pinging));
  }
  return phones;
}

/** Each change is a field and a log entry, from the phones in turn. A change that starts late counts as delayed. */
async function play(phones, start) {
  for (let second = 0; second < SECONDS; second++) {
    await setTimeout(start + second * 1000 - performance.now());
    const seat = second % PHONES;
    const { store } = phones[seat];
    store.transaction(() => {
      store.setCell("sheets", `${seat}`, "sentAt", `${Math.min(performance.now(), start + second * 1000)}`);
      store.setCell("log", `${ENTRIES + second}`, "entry", entry());
    });
  }
}

/** The Node relay in a process of its own. All the phones share this one, so their work is in the times too. */
export async function timeRelay() {
  const relay = fork(new URL("relay-process.ts", import.meta.url));
  try {
    const [{ port }] = await once(relay, "message");
    const [tables, delays] = [[], []];
    while (tables.length < TABLES) tables.push(await seatTable(`http://127.0.0.1:${port}/`, delays));
    const start = performance.now() + 1000;
    await Promise.all(tables.map((phones, table) => play(phones, start + (table * 1000) / TABLES)));
    await setTimeout(2000);
    relay.send("usage");
    const [{ maxRSS }] = await once(relay, "message");
    const due = TABLES * SECONDS * (PHONES - 1);
    delays.sort((one, other) => one - other);
    const within = (share) => delays[Math.ceil(due * share) - 1] ?? Number.POSITIVE_INFINITY;
    return {
      "Half delivered within": within(0.5),
      "95% delivered within": within(0.95),
      "Not delivered": due - delays.length,
      "Peak memory, MB": (maxRSS * 1024) / 1e6,
    };
  } finally {
    relay.kill();
  }
}
