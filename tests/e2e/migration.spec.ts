import { cpSync, rmSync } from "node:fs";
import { FORMAT } from "../../src/storage/format.ts";
import { serve } from "../../tools/static-server.ts";
import { contentsOf, frozen } from "../support/formats.ts";
import { expect, kill, SAMPLE, test } from "./support/fixtures.ts";
import { buildFormat1 } from "./support/released.ts";

test("a real format 1 install updates, loses nothing, and is safe from a tab left behind", async ({
  context,
  join,
}, testInfo) => {
  const build = buildFormat1(testInfo.outputPath("released"));
  const site = await serve(build);
  const [player, leftBehind] = [await join(context, site.url), await join(context, site.url)];
  await player.restore(SAMPLE);
  await player.readyOffline();
  await player.open();
  await player.addCharacter("June");
  await player.roll(4, 4);
  const before = await player.backup();
  expect(JSON.parse(before).format).toBe(1);
  await leftBehind.open();
  await player.open();

  rmSync(build, { recursive: true });
  cpSync("dist", build, { recursive: true });
  await player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await Promise.all([player.page.waitForEvent("load"), player.tap("Update now")]);
  await expect(player.result).toContainText("4 + 4 = 8");
  const migrated = await player.records();
  expect(migrated.format).toBe(FORMAT);

  await leftBehind.change("Add fear");
  await expect(leftBehind.page.getByText("saved by a newer Porchlight")).toBeVisible();
  expect(await player.records()).toEqual(migrated);

  expect(contentsOf(await player.backup())).toEqual(contentsOf(before));
  await player.open("log");
  await player.tap("Write a note");
  await expect(player.dialog.getByLabel("Note")).toHaveValue("The sheriff");
  await player.open();
  await player.change("Undo: June rolled");
  await expect(player.result).toContainText("Sheriff Ott");
  await site.stop();
});

/** Format 1's sample, with its open campaign's log grown to 100,000 entries. */
async function storeLongCampaign({ page }) {
  await page.evaluate(
    async (records) => {
      const opening = indexedDB.open("porchlight");
      opening.onupgradeneeded = () => opening.result.createObjectStore("records");
      await new Promise((opened) => opening.addEventListener("success", opened));
      const transaction = opening.result.transaction("records", "readwrite", { durability: "strict" });
      const store = transaction.objectStore("records");
      const scope = records.prefs.campaign;
      for (let number = records[`head/${scope}`].logged + 1; number <= 100_000; number++) {
        store.put({ text: `Entry ${number}`, sheets: [], at: 1e12 }, `log/${scope}/${`${number}`.padStart(9, "0")}`);
      }
      records[`head/${scope}`].logged = 100_000;
      for (const [key, value] of Object.entries(records)) store.put(value, key);
      await new Promise((done) => transaction.addEventListener("complete", done));
    },
    JSON.parse(frozen("stored.json")),
  );
}

const peek = ({ page }) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const store = (await done(indexedDB.open("porchlight"))).transaction("records").objectStore("records");
    const [format, prefs, count] = await Promise.all(
      [store.get("format"), store.get("prefs"), store.count()].map(done),
    );
    return { format, noteDraft: prefs.noteDraft, count };
  });

test("a long migration shows its progress, and one killed half-way leaves the old format whole", async ({
  launch,
  join,
  site,
}) => {
  const withoutApp = async (browser) => {
    const player = await join(browser);
    await player.page.goto(`${site.url}icon.svg`);
    return player;
  };
  let browser = await launch();
  let player = await withoutApp(browser);
  await storeLongCampaign(player);
  const before = await peek(player);

  // Keeps the transaction busy, and so open, once the log is half migrated.
  await player.page.addInitScript(() => {
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (range, ...rest) {
      if (!/\/00005\d{4}$/.test(range.lower)) return getAll.call(this, range, ...rest);
      const spin = () => this.get("format").addEventListener("success", spin);
      spin();
      return {};
    };
  });
  await player.page.goto(site.url);
  await expect(player.page.getByRole("progressbar")).toHaveAttribute("value", /^0\.[45]/, { timeout: 60_000 });
  await kill(browser);

  browser = await launch();
  player = await withoutApp(browser);
  expect(await peek(player)).toEqual({ ...before, format: 1, noteDraft: "The sheriff" });
  await player.page.goto(site.url);
  await expect(player.button(/^Roll for Maya/)).toBeVisible({ timeout: 60_000 });
  expect(await peek(player)).toEqual({ format: FORMAT, noteDraft: undefined, count: before.count + 1 });
});
