import { expect, onTestFinished, test, vi } from "vitest";
import { FORMAT } from "../../../src/storage/format.ts";
import { migrate } from "../../../src/storage/migrate.ts";
import { UPGRADES } from "../../../src/storage/upgrades.ts";
import { contentsOf, frozen } from "../../support/formats.ts";
import { newPhone } from "../support/phone.ts";

const STORED = JSON.parse(frozen("stored.json"));
const BACKUP = JSON.parse(frozen("backup.json"));
const recordsOn = async (phone) => Object.fromEntries(await phone.store.database.readRaw());

test("there is an upgrade from every earlier format", () => {
  expect(UPGRADES).toHaveLength(FORMAT - 1);
});

/** A field that only that kind of record has. */
const TELLTALES = { sheet: "ratings", roll: "modifier", town: "secretNotes", fight: "round", game: "usedUndo" };

function objectsIn(value) {
  return value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}

test.each([
  ["records", STORED],
  ["backup", BACKUP],
  ["sharedItem", JSON.parse(frozen("character.json"))],
])("two upgrades reach, in order, every record inside %s", (kind, sample) => {
  const marking = (mark) =>
    Object.fromEntries(
      [...Object.keys(TELLTALES), "loose"].map((one) => [
        one,
        (old) => ({ ...old, marks: `${old.marks ?? ""}${mark}` }),
      ]),
    );
  for (const [format, marks] of [
    [1, "ab"],
    [2, "b"],
  ]) {
    const found = objectsIn(migrate(kind, sample, format, [marking("a"), marking("b")])).filter((object) =>
      Object.values(TELLTALES).some((field) => field in object),
    );
    expect(new Set(found.map((object) => object.marks))).toEqual(new Set([marks]));
  }
});

test("a record that an upgrade cannot make sense of is left as it was", () => {
  const records = { "state/a/town": { entries: 7 }, "state/b/town": { entries: [1] }, "state/a/felt": "mangled" };
  const upgrade = { town: ({ entries }) => ({ entries: entries.map(String) }) };
  expect(migrate("records", records, 1, [upgrade])).toEqual({ ...records, "state/b/town": { entries: ["1"] } });
});

test("format 1's stored data migrates once, and its undo steps still lead back to the start", async () => {
  const phone = await newPhone(STORED);
  expect((await recordsOn(phone)).format).toBe(FORMAT);
  expect(contentsOf(await phone.exported())).toEqual(contentsOf(frozen("backup.json")));
  for (let step = 0; step < 16; step++) expect(await phone.app.campaign.undo()).toBe(true);
  expect(phone.state).toEqual({ drafts: { note: "The sheriff" } });
});

test("a note begun in a campaign with nothing else in it is kept, stored or backed up", async () => {
  const stored = await newPhone({ format: 1, prefs: { campaign: "empty", noteDraft: "Once" } });
  const restored = await newPhone();
  await restored.import(JSON.stringify({ ...BACKUP, campaigns: [], noteDraft: "Once" }));
  for (const phone of [stored, restored]) {
    expect(JSON.parse(await phone.exported()).campaigns).toMatchObject([{ open: true, drafts: { note: "Once" } }]);
  }
});

test("a migration that cannot be written changes nothing, and the data still shows", async () => {
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value, key) {
    if (key === "format" && value === FORMAT) throw new DOMException("", "QuotaExceededError");
    return put.call(this, value, key);
  });
  onTestFinished(() => full.mockRestore());
  const phone = await newPhone(STORED);
  expect(contentsOf(await phone.exported())).toEqual(contentsOf(frozen("backup.json")));
  await phone.act({ type: "fear", sheets: ["dev"], amount: 1 });
  expect([phone.app.troubles.saving.value, phone.state["sheet/dev"].fear]).toEqual(["full", 1]);
  expect(await recordsOn(phone)).toEqual(STORED);
  full.mockRestore();
  await phone.app.troubles.retry();
  expect(await recordsOn(phone)).toMatchObject({ format: FORMAT, "state/ogsuzb2h688v/sheet/dev": { fear: 1 } });
});

test("a download of format 1's raw records imports like its backup", async () => {
  const unreadable = Object.entries(STORED).map(([key, value]) => ({ key, value }));
  const raw = {
    app: "porchlight",
    format: 1,
    exportedAt: 0,
    settings: {},
    campaigns: [],
    solo: { log: [] },
    unreadable,
  };
  const phone = await newPhone();
  await phone.import(JSON.stringify(raw));
  expect(contentsOf(await phone.exported())).toEqual(contentsOf(frozen("backup.json")));
});
