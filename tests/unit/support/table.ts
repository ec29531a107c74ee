import { partForPlayers } from "../../../src/campaign/players-view.ts";
import { mergeRows } from "../../../src/live/cells.ts";
import { exchange } from "../../../src/live/exchange.ts";
import { host, join } from "../../../src/live/joining.ts";
import { touchedAfter, UNTOUCHED } from "../../../src/live/touched.ts";
import { focusDice } from "../../../src/small-towns/focus.ts";
import { BOOK_MONSTERS, bookMonster } from "../../../src/small-towns/monsters.ts";
import { newSheet } from "../../../src/small-towns/sheet.ts";
import { newPhone } from "./phone.ts";

const invite = { relay: "wss://relay.test/", secret: "0".repeat(32) };

/** A phone at a `Table`. It exchanges only when a test tells it to, so it is apart in between. */
class Member {
  touched = undefined;
  heard = new Map();

  constructor(table, tab, name, skew) {
    Object.assign(this, { table, tab, name, skew, app: tab.app });
    this.contact = { invite, phone: name, offset: -skew };
    tab.store.onChange((writes) => {
      if (writes !== this.ownWrites) this.touched = touchedAfter(this.scope, this.touched, writes);
    });
    Object.defineProperty(tab.phone, "time", { get: () => table.time + this.skew });
  }

  get scope() {
    return this.app.campaign.id.value;
  }

  get state() {
    return this.tab.state;
  }

  /** What every phone should agree on. */
  get shared() {
    const parts = Object.keys(this.state).map((part) => [part, partForPlayers(this.state, part)]);
    return JSON.parse(JSON.stringify({ ...Object.fromEntries(parts), seats: this.member.table.seats }));
  }

  act(action) {
    this.table.time += 1000;
    return this.tab.act(action);
  }

  undo(direction = "undo") {
    this.table.time += 1000;
    return this.app.campaign[direction]();
  }

  /** `request` adds to what is asked of the exchange. With `isApart`, nothing passes to or from the relay. */
  async exchange({ isApart, ...request } = {}) {
    const { table } = this;
    const isNew = (key, [path, { hlc }]) => this.heard.get(key)?.[path]?.hlc !== hlc;
    const news = [...(isApart ? [] : table.rows)].map(([key, cells]) => [
      key,
      Object.entries(cells).filter((cell) => isNew(key, cell)),
    ]);
    const arrived = new Map(news.flatMap(([key, cells]) => (cells.length ? [[key, Object.fromEntries(cells)]] : [])));
    const touched = this.wasApart && !isApart ? undefined : this.touched;
    let done;
    await this.tab.store.saveIfAble(async (tx) => {
      this.ownWrites = tx.writes;
      done = await exchange(this.scope, this.app.clock, { arrived, touched, ...request })(tx);
    });
    Object.assign(this, { touched: UNTOUCHED, wasApart: isApart, member: done.member });
    if (isApart) return;
    this.heard = new Map(table.rows);
    mergeRows(table.rows, done.rows);
    table.wire.push(...[...done.rows.values()].flatMap((cells) => Object.values(cells).map(({ text }) => text)));
  }

  play(sheet) {
    this.table.time += 1000;
    return this.exchange({ change: ({ table }) => Object.assign(table.seats, { [sheet]: this.name }) });
  }

  async texts() {
    return (await this.tab.log()).map(({ text }) => text);
  }
}

/** Stands in for the relay: it keeps the later of two cells, as TinyBase does. */
class Table {
  time = Date.UTC(2027, 0, 1);
  rows = new Map();
  wire = [];
  members = [];

  async add(name, skew = 0) {
    const member = new Member(this, await newPhone(), name, skew);
    this.members.push(member);
    return member;
  }

  async join(name, skew) {
    const member = await this.add(name, skew);
    await member.tab.store.saveOrThrow(join(`${name}-copy`, member.app.clock, member.contact, this.rows));
    await member.tab.idle();
    await member.exchange();
    return member;
  }

  /** The relay loses everything, and each phone connects again. */
  restart() {
    this.rows = new Map();
    for (const member of this.members) Object.assign(member, { touched: undefined, heard: new Map() });
  }

  /** Everyone exchanges until nothing more changes. */
  async settle() {
    for (let round = 0; round < 8; round++) {
      const before = JSON.stringify([...this.rows]);
      for (const member of this.members) await member.exchange();
      if (JSON.stringify([...this.rows]) === before) return;
    }
    throw new Error("The phones keep correcting each other");
  }
}

/** A GM with Maya, Dev and a monster, and a player for each character. `skews` sets the players' clocks wrong. */
export async function newTable(skews = [0, 0]) {
  const table = new Table();
  const gm = await table.add("gm");
  const characters = ["Maya", "Dev"].map((name) => newSheet(name.toLowerCase(), "child", name, focusDice(2, 2, 2)));
  await gm.act({ type: "addSheets", sheets: [...characters, bookMonster("bogey", BOOK_MONSTERS[0])] });
  await gm.tab.store.saveOrThrow(host(gm.scope, gm.app.clock, gm.contact));
  await gm.tab.idle();
  await gm.exchange();
  const [maya, dev] = [await table.join("one", skews[0]), await table.join("two", skews[1])];
  await maya.play("maya");
  await dev.play("dev");
  await table.settle();
  return { table, gm, maya, dev };
}
