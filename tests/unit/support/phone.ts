import { soloOf } from "../../../src/state/solo.ts";
import "fake-indexeddb/auto";
import { randomId } from "../../../src/dice/roll.ts";
import { askOf } from "../../../src/murky/engine.ts";
import { replay } from "../../../src/murky/game.ts";
import { rollInvestigator, search } from "../../../src/murky/play.ts";
import { createApp } from "../../../src/state/app.ts";
import { makeBackup } from "../../../src/state/backups.ts";
import { restoreBackup } from "../../../src/state/restoring.ts";
import { connectTo, Database } from "../../../src/storage/database.ts";
import { Store } from "../../../src/storage/store.ts";
import { WaitingList } from "../../../src/storage/waiting-list.ts";
import { incomingFrom } from "../../../src/transfer/file.ts";
import { randomAction } from "../../support/random-play.ts";

/** One tab of the app. Set `failure` to have its writes fail: "full", or "reported" for one that is stored all the same. */
class Tab {
  failure = undefined;

  constructor(phone) {
    this.phone = phone;
    const database = new Database(connectTo(phone.name));
    const write = database.write.bind(database);
    database.write = async (job) => {
      if (!this.failure) return write(job);
      if (this.failure === "reported") await write(job);
      return write(() => Promise.reject(new DOMException("", "QuotaExceededError")));
    };
    const clock = { now: () => phone.time, zoneAt: () => 0 };
    this.channel = {
      postMessage: () => phone.tabs.map((tab) => tab === this || tab.channel.onmessage()),
      onmessage: null,
    };
    this.store = new Store({
      database,
      waiting: new WaitingList(() => phone.localStorage),
      otherTabs: this.channel,
      clock,
      tabId: randomId(),
    });
    this.app = createApp({ store: this.store, clock, newId: randomId });
    this.act = this.app.campaign.act;
  }

  get state() {
    return this.app.campaign.state.value;
  }

  get bookkeeping() {
    return this.app.campaign.snapshot.value.bookkeeping;
  }

  get game() {
    return soloOf(this.app).snapshot.value.parts.game;
  }

  /** The second read waits behind whatever the first set off. */
  async idle() {
    await this.app.campaign.load();
    await this.app.campaign.load();
    await soloOf(this.app).load();
  }

  async exported() {
    return (await makeBackup(this.app, 0)).file.text();
  }

  async log() {
    return JSON.parse(await this.exported()).campaigns.find(({ open }) => open).log;
  }

  async import(text, onClash = "keep both") {
    const restored = await restoreBackup(this.app, (await incomingFrom(text)).backup, onClash);
    await this.idle();
    return restored;
  }

  async playCampaign(upTo, steps, afterEach = () => {}) {
    for (let step = 0; step < steps; step++) {
      const action = upTo(10) === 1 ? { type: "undo" } : randomAction(this.state, upTo, this.bookkeeping.logged);
      await afterEach(action, await (action.type === "undo" ? this.app.campaign.undo() : this.act(action)));
    }
  }

  async playCounty(upTo, steps) {
    const { play } = soloOf(this.app);
    const die = () => upTo(6);
    for (let step = 0; step < steps; step++) {
      const state = this.game && replay(this.game).state;
      const ask = state && askOf(state);
      if (!ask || ask.kind === "nothing") {
        await play({ type: "newGame", gentler: upTo(4) === 1, answers: rollInvestigator(die), typed: false });
      } else {
        const answers = ask.kind === "choice" ? ask.options[0] : search(state, die);
        await play({ type: "answer", seen: this.game, answers, typed: false });
      }
    }
  }
}

class KeyValueStore {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    this[key] = value;
  }

  removeItem(key) {
    delete this[key];
  }
}

export async function openTab(phone, failure) {
  const tab = Object.assign(new Tab(phone), { failure });
  phone.tabs.push(tab);
  await tab.app.start();
  await tab.idle();
  return tab;
}

/** The one tab of a phone with a database and a clock of its own, which starts with these records. */
export async function newPhone(records = {}) {
  const phone = { name: randomId(), time: Date.UTC(2027, 0, 1), tabs: [], localStorage: new KeyValueStore() };
  const database = await connectTo(phone.name)();
  const store = database.transaction("records", "readwrite").objectStore("records");
  for (const [key, value] of Object.entries(records)) store.put(value, key);
  return openTab(phone);
}
