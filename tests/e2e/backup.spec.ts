import { truncateSync, writeFileSync } from "node:fs";
import { contentsOf } from "../support/formats.ts";
import { expect, SAMPLE, test } from "./support/fixtures.ts";

const reindented = JSON.stringify(JSON.parse(SAMPLE), null, 2).replaceAll("\n", "\r\n");

for (const [how, bytes] of [
  ["as exported", SAMPLE],
  ["reindented, with CRLF and a byte-order mark", `\uFEFF${reindented}`],
  ["saved as UTF-16", Buffer.from(`\uFEFF${reindented}`, "utf16le")],
]) {
  test(`a backup ${how} is previewed, restored and exported unchanged`, async ({ player }) => {
    await player.chooseBackup(bytes, "notes.txt");
    await expect(player.dialog).toContainText(/José Ñúñez/);
    await expect(player.dialog).toContainText(/Harlow’s Bend.*Maya, Dev, Sheriff Ott, Bogeyman/);
    await player.tap(/^Restore/);
    await expect(player.page.getByRole("dialog")).toHaveCount(0);
    await expect(player.main).toContainText("Never backed up");
    expect(contentsOf(await player.backup())).toEqual(contentsOf(SAMPLE));
    await expect(player.main).toContainText("Last backed up");
  });
}

test("a replacement character that a player really wrote is kept", async ({ player }) => {
  const backup = SAMPLE.replace("jam jar", "jam \uFFFD jar");
  await player.restore(backup);
  expect(contentsOf(await player.backup())).toEqual(contentsOf(backup));
});

test("a bad file names its cause and changes nothing", async ({ player }, testInfo) => {
  await player.restore(SAMPLE);
  const before = await player.records();
  for (const [bytes, cause] of [
    [SAMPLE.slice(0, 3000), "cut short"],
    ['{"name":"Maya"}', "not from Porchlight"],
    [Buffer.from(SAMPLE.replace(/[^ -ÿ]/g, ""), "latin1"), "save it as UTF-8"],
    [SAMPLE.replace('"format":1', '"format":9'), "newer Porchlight"],
  ]) {
    await player.chooseBackup(bytes);
    await expect(player.main.getByRole("alert")).toContainText(cause);
  }
  const huge = testInfo.outputPath("huge.json");
  writeFileSync(huge, SAMPLE);
  truncateSync(huge, 257 * 1024 * 1024);
  await player.page.getByLabel("Import backup").setInputFiles(huge);
  await expect(player.main.getByRole("alert")).toContainText("up to 256 MB");
  expect(await player.records()).toEqual(before);
});

test("a restore that fails half-way leaves nothing behind", async ({ player }) => {
  await player.addCharacter("June");
  await player.chooseBackup(SAMPLE);
  const before = await player.records();
  await player.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key.startsWith("log/solo")) throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await player.tap(/^Restore/);
  await expect(player.dialog.getByRole("alert")).toContainText("storage is full. Nothing was restored");
  expect(await player.records()).toEqual(before);
});

test("a clash keeps both, or sends mine to Recently deleted", async ({ player }) => {
  await player.restore(SAMPLE);
  await player.restore(SAMPLE);
  await player.chooseBackup(SAMPLE);
  await player.tap("Replace mine");
  await player.tap(/^Restore/);
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
  await player.open("campaigns");
  await expect(player.page.locator(".option > span")).toHaveText([
    "Open Harlow’s Bend (restored)",
    "Restore Harlow’s Bend",
    "Restore A false start",
  ]);
});

test("the share sheet gets a text file that imports", async ({ context, join, friend }) => {
  await context.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) =>
      Object.assign(globalThis, { shared: [file.name, await file.text()] });
  });
  const player = await join(context);
  await player.restore(SAMPLE);
  await player.tap("Share a backup");
  const [name, text] = await (await player.page.waitForFunction(() => globalThis.shared)).jsonValue();
  expect(name).toMatch(/\.txt$/);
  await friend.restore(text);
  expect(contentsOf(await friend.backup())).toEqual(contentsOf(SAMPLE));
});

test("the reminder shows only while there is something unprotected to lose", async ({ player }) => {
  const reminder = player.button("Back up now");
  await player.tab("More");
  await expect(reminder).toHaveCount(0);
  await player.tab("Party");
  await player.addCharacter("Maya");
  await player.download("Back up now");
  await expect(reminder).toHaveCount(0);
});

test("protection is asked for after the first change", async ({ context, join }) => {
  await context.addInitScript(() => {
    navigator.storage.persist = async () => true;
  });
  const player = await (await join(context)).open("settings");
  await expect(player.main).toContainText("Not protected.");
  await player.tab("Party");
  await player.addCharacter("Maya");
  await player.open("settings");
  await expect(player.main).toContainText("Protected. The browser will not clear it");
});

test("erasing asks first, then leaves nothing, in any tab", async ({ player, context, join }) => {
  await player.restore(SAMPLE);
  const other = await (await join(context)).open("party");
  await player.tap("Erase everything");
  await player.tap("Keep my data");
  expect(JSON.stringify(await player.records())).toContain("Maya");
  await player.tap("Erase everything");
  await player.tap("Yes, erase it all");
  await expect(other.main).toContainText("Nobody here yet");
  expect(["format", "prefs"]).toEqual(expect.arrayContaining(Object.keys(await player.records())));
});

test("the reminder counts a campaign that is not open", async ({ player }) => {
  await player.addCharacter("Maya");
  await player.open("campaigns");
  await player.page.getByLabel("New campaign’s name").fill("Elsewhere");
  await player.tap("Start the campaign");
  await expect(player.main).toContainText("Nobody here yet");
  await player.tab("More");
  await expect(player.button("Back up now")).toBeVisible();
});
