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
    await expect(player.main).toContainText(
      /Restored from a backup of Nov 1, 2026.*Harlow’s Bend was added to Campaigns.*Harlow’s Bend is open/,
    );
    expect(contentsOf(await player.backup())).toEqual(contentsOf(SAMPLE));
    await expect(player.main).toContainText("Last backed up");
  });
}

for (const encoding of ["utf8", "utf16le"]) {
  test(`a replacement character that a player really wrote is kept in ${encoding}`, async ({ player }) => {
    const backup = SAMPLE.replace("jam jar", "jam \uFFFD jar");
    await player.restore(Buffer.from(`\uFEFF${backup}`, encoding));
    expect(contentsOf(await player.backup())).toEqual(contentsOf(backup));
  });
}

test("a large file that is not a backup is refused by its first bytes", async ({ player }, testInfo) => {
  const film = testInfo.outputPath("film.mp4");
  writeFileSync(film, "\0\0\0 ftypisom");
  truncateSync(film, 250 * 1024 * 1024);
  await player.open("settings");
  await player.page.evaluate(() => {
    const { readAsText } = FileReader.prototype;
    globalThis.bytesRead = 0;
    FileReader.prototype.readAsText = function (blob) {
      bytesRead += blob.size;
      readAsText.call(this, blob);
    };
  });
  await player.page.getByLabel("Import backup").setInputFiles(film);
  await expect(player.main.getByRole("alert")).toContainText("not from Porchlight");
  expect(await player.page.evaluate(() => bytesRead)).toBe(4096);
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
  await expect(player.main).toContainText("Harlow’s Bend was already here, just the same, so it was skipped");
  await player.open();
  await player.tap("Maya");
  await player.roll();
  await player.restore(SAMPLE);
  await expect(player.main).toContainText("Harlow’s Bend (restored) was added beside yours");
  await player.chooseBackup(SAMPLE.replace("jam jar", "jar"));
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

const daysOn = (player, days) => player.page.clock.setFixedTime(Date.now() + days * 24 * 3600_000);

async function expectReminder(player, count) {
  await player.open("settings");
  await player.open("more");
  await player.settled();
  await expect(player.button("Back up now")).toHaveCount(count);
}

test("the reminder comes after a week unprotected, and a backup from a wrong clock does not silence it", async ({
  player,
}) => {
  await player.addCharacter("Maya");
  await expectReminder(player, 0);
  await daysOn(player, 8);
  await expectReminder(player, 1);
  await daysOn(player, 3650);
  await player.download("Back up now");
  await expect(player.message).toHaveText("Downloading the backup. Check that the file arrives.");
  await expectReminder(player, 0);
  await daysOn(player, 9);
  await expectReminder(player, 1);
});

test("a backup too large to import says so, and does not count", async ({ player }) => {
  await player.page.evaluate(() => Object.defineProperty(Blob.prototype, "size", { value: 2 ** 29 }));
  await player.backup();
  await expect(player.message).toContainText("too large for Porchlight to import");
  await expect(player.main).toContainText("Never backed up");
});

test.describe("in the installed iPhone app", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Mobile/15E148" });

  test("files go to the share sheet, and only one that was sent counts as a backup", async ({ context, join }) => {
    await context.addInitScript(() => {
      Object.assign(navigator, { standalone: true, canShare: () => true });
      Object.assign(globalThis, { answers: ["AbortError", "NotAllowedError"], shared: [] });
      navigator.share = async ({ files: [file] }) => {
        if (answers.length) throw new DOMException("", answers.shift());
        shared.push(file.name);
      };
    });
    const player = await (await join(context)).open("settings");
    await player.tap("Export backup");
    await expect(player.message).toHaveText("The backup was not saved anywhere.");
    await expect(player.main).toContainText("Never backed up");
    for (const name of ["Export backup", "Share or save it"]) await player.tap(name);
    await expect(player.main).toContainText("Last backed up");
    await player.writeNote("Boo");
    await player.tap(/^Export/);
    await expect
      .poll(() => player.page.evaluate(() => shared.join()))
      .toMatch(/^porchlight-backup.*txt,Our-table.*txt$/);
  });
});

test("after Erase, a new campaign is not taken for the old one", async ({ player }) => {
  await player.addCharacter("Maya");
  const backup = await player.backup();
  for (const name of ["Erase everything", "Yes, erase it all"]) await player.tap(name);
  await expect(player.button(/^Roll for Guest/)).toBeVisible();
  await player.addCharacter("Dev");
  await player.chooseBackup(backup);
  await expect(player.dialog).toContainText("Restoring only adds");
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
  await daysOn(player, 8);
  await expectReminder(player, 1);
});
