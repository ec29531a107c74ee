import { NEWER_FORMAT } from "../support/formats.ts";
import { expect, kill, SAMPLE, test } from "./support/fixtures.ts";

const notice = (player) => player.page.locator(".notice").getByRole("alert");
const logOf = (records) => Object.entries(records).flatMap(([key, entry]) => (key.startsWith("log/") ? entry : []));

test("the browser is killed in mid-play", async ({ launch, join }) => {
  const browser = await launch();
  const before = await (await join(browser)).open();
  await before.addCharacter("Maya");
  await before.tap(/^Run/);
  await before.roll(4, 5, 6);
  await kill(browser);

  const after = await (await join(await launch())).open();
  await expect(after.result).toContainText("4 + 5 + 6 = 15");
  await expect(after.button(/^Run/)).toBeDisabled();
});

test("two tabs make 200 changes each, and none is lost", async ({ player, context, join }) => {
  await player.addCharacter("Maya");
  const other = await (await join(context)).open();
  const rollMany = ({ page }) =>
    page.evaluate(async () => {
      for (let count = 0; count < 200; count++) {
        // The verdict also changes for the other tab's rolls, so this waits on its own commit.
        await new Promise((saved) => {
          IDBTransaction.prototype.commit = function () {
            this.addEventListener("complete", () => setTimeout(saved));
          };
          document.body.click();
          document.querySelector(".big").click();
        });
      }
    });
  for (const tab of [player, other]) await expect(tab.button("Attack")).toBeVisible();
  await Promise.all([rollMany(player), rollMany(other)]);
  const rolls = logOf(await player.records()).flatMap(({ roll }) => roll ?? []);
  expect(new Set(rolls.map(({ id }) => id)).size).toBe(400);
  await other.change("Add fear");
  await expect(player.fear).toHaveAttribute("aria-valuenow", "1");
});

test("two tabs spend the same die, and the second is told", async ({ player, context, join }) => {
  await player.addCharacter("Maya");
  const stale = await join(context);
  await stale.page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await stale.open();
  for (const tab of [player, stale]) await tab.tap(/^Run/);
  await player.roll();
  await stale.tap(/^Roll for/);
  await expect(stale.page.getByText("Maya no longer has that many Run dice")).toBeVisible();
  expect(logOf(await player.records()).filter(({ roll }) => roll)).toHaveLength(1);
});

test("storage is full", async ({ launch, join, site }) => {
  const browser = await launch();
  const player = await join(browser);
  const devtools = await browser.newCDPSession(player.page);
  const { origin } = new URL(site.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.open();
  await player.addCharacter("Maya");
  await player.roll(3, 3);
  await player.change("Add fear");
  await player.change("Add fear");
  await player.change(/^Undo/);
  await expect(notice(player)).toContainText("storage is full. Your latest changes are not saved");
  expect(JSON.parse(await player.download("Save a copy")).campaigns[0].sheets).toMatchObject([
    { name: "Maya", fear: 1 },
  ]);
  expect(logOf(await player.records())).toEqual([]);
  await player.page.reload();
  await expect(player.fear).toHaveAttribute("aria-valuenow", "1");
  await expect(player.result).toContainText("3 + 3 = 6");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await player.tap("Try again");
  await expect(notice(player)).toHaveCount(0);
  await player.page.reload();
  await expect(player.fear).toHaveAttribute("aria-valuenow", "1");
  expect(logOf(await player.records())).toHaveLength(4);
});

test("IndexedDB is denied, then allowed again", async ({ player }) => {
  await player.addCharacter("Maya");
  await player.page.addInitScript(() => {
    IDBFactory.prototype.realOpen = IDBFactory.prototype.open;
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await player.page.reload();
  await expect(notice(player)).toContainText(
    "not letting Porchlight use its storage. What is saved may not be shown, but is untouched",
  );
  await player.addCharacter("Dev");
  await player.roll(2, 5);
  expect(await player.download("Save a copy")).toContain("Dev rolled");
  await player.page.evaluate(() => {
    IDBFactory.prototype.open = IDBFactory.prototype.realOpen;
  });
  await player.tap("Try again");
  await expect(player.button(/^Roll for Maya/)).toBeVisible();
  await expect(notice(player)).toContainText("What you played meanwhile is kept");
  await player.tap("Open that one");
  await expect(player.button(/^Roll for Dev/)).toBeVisible();
  await expect(notice(player)).toHaveCount(0);
  const { campaigns } = JSON.parse(await player.backup());
  expect(campaigns.map(({ sheets }) => sheets[0].name).sort()).toEqual(["Dev", "Maya"]);
});

test("a database that never opens gives a tray and a notice, and catches up if it does", async ({ player }) => {
  await player.addCharacter("Maya");
  await player.page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = () => new EventTarget();
    globalThis.recover = () => Object.assign(IDBFactory.prototype, { open }) && true;
  });
  await player.page.reload();
  await expect(notice(player)).toContainText("not letting Porchlight use its storage");
  await player.roll(2, 5);
  await player.page.evaluate(() => recover());
  await player.tap("Try again");
  await expect(player.button(/^Roll for Maya/)).toBeVisible();
  await expect(notice(player)).toContainText("What you played meanwhile is kept");
});

test("every write asks to be flushed", async ({ player }) => {
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    globalThis.durabilities = new Set();
    IDBObjectStore.prototype.put = function (...args) {
      durabilities.add(this.transaction.durability);
      return put.apply(this, args);
    };
  });
  await player.addCharacter("Maya");
  await player.roll();
  expect(await player.page.evaluate(() => [...durabilities])).toEqual(["strict"]);
});

test("typing that had to wait is joined with another tab's newer text", async ({ player, context, join }) => {
  await player.restore(SAMPLE);
  const other = await (await join(context)).open("sheet/dev");
  await player.open("sheet/dev");
  await player.page.evaluate(() => {
    const full = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = Storage.prototype.setItem = full;
    globalThis.recover = () => Object.assign(IDBObjectStore.prototype, { put }) && true;
  });
  await player.field("Notes").pressSequentially("Older");
  await expect(notice(player)).toContainText("last only while this page is open");
  await other.field("Notes").fill("Newer");
  await expect(other.button(/^Undo: Edited/)).toBeVisible();
  await player.page.evaluate(() => recover());
  await player.tap("Try again");
  await expect(player.message).toContainText("was also changed elsewhere. Both are kept.");
  for (const tab of [player, other]) await expect(tab.field("Notes")).toHaveValue("Newer\n\nOlder");
});

test("the connection is dropped without a word", async ({ context, join }) => {
  await context.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      globalThis.connection = this;
      return transaction.apply(this, args);
    };
  });
  const player = await (await join(context)).open();
  await player.change("Add fear");
  await player.page.evaluate(() => connection.close());
  await player.change("Add fear");
  await expect(notice(player)).toHaveCount(0);
  await player.page.reload();
  await expect(player.fear).toHaveAttribute("aria-valuenow", "2");
});

test("a save that is stored but reported as failed is not applied twice", async ({ player }) => {
  await player.change("Add fear");
  await player.page.evaluate(() => {
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      IDBTransaction.prototype.commit = commit;
      this.oncomplete = this.onabort;
    };
  });
  await player.change("Add fear");
  await expect(player.fear).toHaveAttribute("aria-valuenow", "2");
  expect(logOf(await player.records())).toHaveLength(2);
});

for (const [what, pattern] of [
  ["sheet", /^state.*sheet\/dev$/],
  ["last roll", /^state.*felt$/],
  ["campaign's bookkeeping", /^head\/(?!solo)/],
  ["set of preferences", /^prefs$/],
]) {
  test(`a damaged ${what} is reported, kept and offered as a download`, async ({ player, friend }) => {
    await player.restore(SAMPLE);
    const sound = await player.records();
    const damage = Object.fromEntries(
      Object.keys(sound).flatMap((key) => (pattern.test(key) && !sound[key].deletedAt ? [[key, "mangled"]] : [])),
    );
    await player.records(damage);
    await player.open();
    await player.page.reload();
    await expect(notice(player)).toContainText("1 saved record is damaged");
    if (await player.button("Everyone").count()) await player.seat("Guest");
    await player.roll(6, 6, 1);
    expect(await player.records()).toMatchObject(damage);
    const download = await player.download("Download the data");
    expect(JSON.parse(download).unreadable).toMatchObject([{ value: "mangled" }]);
    expect(download).toContain("Guest rolled");
    await friend.restore(download);
    await friend.open();
    await expect(friend.button("Maya")).toBeVisible();

    await player.tap("Set it aside");
    await expect(notice(player)).toHaveCount(0);
    await player.page.reload();
    await expect(player.result).toContainText("6 + 6 − 1 = 11");
    expect(logOf(await player.records())).toHaveLength(logOf(sound).length + 1);
    expect(JSON.parse(await player.backup()).unreadable).toMatchObject([{ value: "mangled" }]);
  });
}

test("data from a newer version is left alone, in mid-play and on launch", async ({ player }) => {
  await player.addCharacter("Maya");
  const newer = await player.records({ format: NEWER_FORMAT });
  await player.change("Add fear");
  await expect(notice(player)).toContainText("saved by a newer Porchlight");
  player.page.on("dialog", (leaving) => leaving.accept());
  await player.page.reload();
  await expect(notice(player)).toContainText("saved by a newer Porchlight");
  await player.roll();
  const download = await player.download("Download the data");
  expect(JSON.parse(download).format).toBe(NEWER_FORMAT);
  expect(download).toContain("Maya");
  expect(await player.records()).toEqual(newer);
});

test("a screen throws", async ({ player }) => {
  await player.addCharacter("Maya");
  await player.page.evaluate(() => {
    Intl.DateTimeFormat = undefined;
  });
  await player.page.goto(`${player.url}#/log`);
  await expect(player.main.getByRole("alert")).toContainText("This screen broke");
  expect(await player.download("Export backup")).toContain("Maya");
  await player.tab("Tray");
  await expect(player.button(/^Roll for Maya/)).toBeVisible();
});

test.describe("with no service worker yet", () => {
  test.use({ serviceWorkers: "block" });

  test("the other screens fail to load, and a reload recovers", async ({ context, join }) => {
    await context.route(/\/(?!index-)[^/]+\.js$/, (route) => route.abort());
    const player = await (await join(context)).open("party");
    await expect(player.main.getByRole("alert")).toContainText("did not load");
    await context.unrouteAll();
    await player.tap("Reload");
    await expect(player.main).toContainText("Nobody here yet");
  });
});
