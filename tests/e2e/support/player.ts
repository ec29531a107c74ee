import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";

/** Lets a test say what the next dice will show. With none lined up, they are random as ever. */
export function loadDice() {
  const real = crypto.getRandomValues.bind(crypto);
  globalThis.linedUp = [];
  // TinyBase draws its ids as bytes, and must not use up the dice.
  crypto.getRandomValues = (array) =>
    linedUp.length && array instanceof Uint32Array ? array.fill(linedUp.shift() - 1) : real(array);
}

/** The app tidies the browser's history after a dialog closes, and an address opened in that instant can be dropped. */
export function watchRewinds() {
  const go = history.go.bind(history);
  history.go = (steps) => {
    globalThis.rewound = new Promise((done) => addEventListener("popstate", () => setTimeout(done), { once: true }));
    go(steps);
  };
}

/** The app as a player handles it. `taps` counts what they press. */
export class Player {
  taps = 0;

  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.result = page.getByRole("status", { name: "Result" });
    this.health = page.getByRole("meter", { name: "Health", exact: true });
    this.fear = page.getByRole("meter", { name: "Fear", exact: true });
    this.dialog = page.getByRole("dialog").last();
    this.main = page.getByRole("main");
  }

  async open(route = "") {
    await this.page.evaluate(() => globalThis.rewound);
    await this.page.goto(`${this.url}#/${route}`);
    await expect(this.main.getByRole("heading", { level: 1 })).toBeAttached();
    return this;
  }

  /** Looks in the top dialog, if one is open. */
  async find(role, name) {
    const scope = (await this.page.getByRole("dialog").count()) ? this.dialog : this.page;
    return scope.getByRole(role, { name, exact: true });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tap(name, role = "button") {
    await expect(async () => expect(await (await this.find(role, name)).isVisible()).toBe(true)).toPass({
      timeout: 10_000,
      intervals: [20],
    });
    await (await this.find(role, name)).click();
    this.taps++;
  }

  async tab(name) {
    await this.page.getByRole("navigation").getByRole("link", { name }).click();
    await expect(this.page.getByRole("navigation").locator("[aria-current]")).toHaveText(name);
    this.taps++;
  }

  dice(...faces) {
    return this.page.evaluate((next) => linedUp.splice(0, Infinity, ...next), faces);
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  /** The message that is showing. */
  get message() {
    return this.page.locator(".toast p:visible");
  }

  /** Two touches on one spot. Their times are given, so that a slow machine cannot part them. */
  async doubleTap(target) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    const devtools = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    const touch = (type, after, touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after });
    for (const after of [0, 0.18]) {
      await touch("touchStart", after, [{ x: x + width / 2, y: y + height / 2 }]);
      await touch("touchEnd", after + 0.04, []);
      await this.page.waitForTimeout(150);
      await this.settled();
    }
  }

  putAway() {
    return this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }

  async startCampaign(name) {
    await this.open("campaigns");
    await this.field("New campaign’s name").fill(name);
    await this.tap("Start the campaign");
    await expect(this.main.getByRole("heading", { level: 1 })).toHaveText(name);
  }

  async writeNote(text) {
    await this.open("log");
    await this.tap("Write a note");
    await this.field("Note").fill(text);
    await this.tap("Add to the log");
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
  }

  /** Taps and waits until the change has been saved and shown. */
  async change(name, faces) {
    const before = await this.main.innerHTML();
    if (faces) await this.dice(...faces);
    await this.tap(name);
    await expect.poll(() => this.main.innerHTML(), { intervals: [20] }).not.toBe(before);
    await this.settled();
  }

  /** A tap elsewhere comes first, or two quick rolls would be one double tap. */
  async roll(...faces) {
    await this.page.evaluate(() => document.body.click());
    const verdict = await this.page.evaluateHandle(() => document.querySelector("[role=status] .verdict"));
    await this.dice(...faces);
    await this.tap(/^Roll for/);
    await this.page.waitForFunction((old) => document.querySelector("[role=status] .verdict") !== old, verdict);
    await this.dice();
  }

  /** Lets saves and redraws that are under way finish. */
  settled() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30))));
  }

  async seat(name) {
    await this.tap("Everyone");
    await this.dialog.waitFor();
    await this.tap(new RegExp(`^${name}`));
  }

  async addCharacter(name, age = "Child", ...specialties) {
    if (await this.button("Everyone").count()) {
      await this.tap("Everyone");
      await this.dialog.waitFor();
    }
    await this.tap("New character");
    await this.dialog.getByLabel("Name", { exact: true }).fill(name);
    await this.tap(age);
    for (const [index, specialty] of specialties.entries()) {
      await this.dialog.getByLabel(index ? "Second specialty" : "First specialty").fill(specialty);
    }
    await this.tap("Add character");
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
    await this.settled();
  }

  async setting(name, on = true) {
    await this.open("settings");
    await this.page.getByRole("switch", { name }).setChecked(on);
    await expect(this.page.getByRole("switch", { name })).toHaveAttribute("aria-checked", String(on));
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return readFile(await file.path(), "utf8");
  }

  async backup() {
    await this.open("settings");
    return this.download("Export backup");
  }

  async chooseBackup(contents, name = "backup.json") {
    await this.open("settings");
    await this.page.getByLabel("Import backup").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
  }

  async restore(contents) {
    await this.chooseBackup(contents);
    await this.tap(/^Restore/);
    await expect(this.page.getByRole("dialog")).toHaveCount(0, { timeout: 60_000 });
    await this.settled();
  }

  readyOffline() {
    return this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  /** The names of the files that the service worker holds. */
  precached() {
    return this.page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map(({ url }) => new URL(url).pathname.split("/").pop() || "index.html");
    });
  }

  /** Reads every record straight from IndexedDB, after writing any that are given. */
  records(writes = {}) {
    return this.page.evaluate(async (pairs) => {
      const done = (request) =>
        new Promise((resolve) => {
          request.onsuccess = request.oncomplete = () => resolve(request.result);
        });
      const database = await done(indexedDB.open("porchlight"));
      const store = database.transaction("records", "readwrite").objectStore("records");
      for (const [key, value] of pairs) store.put(value, key);
      const [keys, values] = await Promise.all([
        done(store.getAllKeys()),
        done(store.getAll()),
        done(store.transaction),
      ]);
      database.close();
      return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    }, Object.entries(writes));
  }
}
