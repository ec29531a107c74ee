import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { Refusal } from "../../../src/campaign/change.ts";
import { makeRawBackup } from "../../../src/state/backups.ts";
import { diceCountsQuery } from "../../../src/state/dice-counts.ts";
import { deleteCampaign, libraryQuery, restoreCampaign } from "../../../src/state/library.ts";
import { pastGamesQuery } from "../../../src/state/past-games.ts";
import { soloOf } from "../../../src/state/solo.ts";
import { incomingFrom, openFile } from "../../../src/transfer/file.ts";
import { contentsOf, frozen, NEWER_FORMAT } from "../../support/formats.ts";
import { seeded } from "../../support/seeded.ts";
import { newPhone } from "../support/phone.ts";
import { mutations } from "./mutations.ts";

const BACKUP = frozen("backup.json");

const library = async () =>
  (await phone.store.query(libraryQuery)).map(({ title, deletedAt }) => title + (deletedAt ? ", deleted" : "")).sort();

function withSheets(count) {
  const backup = JSON.parse(BACKUP);
  const [campaign] = backup.campaigns;
  campaign.sheets = Array.from({ length: count }, (_, seat) => ({ ...campaign.sheets[0], id: `s${seat}` }));
  return JSON.stringify(backup);
}

let phone;
beforeEach(async () => {
  phone = await newPhone();
});

describe("format 1", () => {
  test("its backup opens whole", async () => {
    await phone.import(BACKUP);
    expect(contentsOf(await phone.exported())).toEqual(contentsOf(BACKUP));
  });

  test("its stored records open whole", async () => {
    phone = await newPhone(JSON.parse(frozen("stored.json")));
    expect(contentsOf(await phone.exported())).toEqual(contentsOf(BACKUP));
  });
});

test.each([
  ["a byte-order mark", `\uFEFF${BACKUP}`],
  ["reindenting and CRLF", `${JSON.stringify(JSON.parse(BACKUP), null, "\t").replaceAll("\n", "\r\n")}\r\n`],
])("%s changes nothing", async (_, text) => {
  expect(await incomingFrom(text)).toEqual(await incomingFrom(BACKUP));
});

test.each([
  ["empty", " ", "is empty"],
  ["truncated", BACKUP.slice(0, -40), "cut short"],
  ["other JSON", '{"characters":[]}', "not from Porchlight"],
  ["a bare value", "null", "not from Porchlight"],
  ["not JSON", "PK\u0003\u0004", "not from Porchlight"],
  ["in a Markdown fence", `\`\`\`json\n${BACKUP}\n\`\`\``, "other text before"],
  ["without its version", BACKUP.replace('"format":1', '"format":null'), "wrong or missing value at format"],
  ["over the limit of sheets", withSheets(202), "202 characters and monsters in one campaign, and the limit is 200"],
  [
    "deeply nested",
    BACKUP.replace('"unreadable":[', `$&{"key":"a","value":${"[".repeat(9000)}${"]".repeat(9000)}}`),
    "nested more than 64 levels",
  ],
  ["newer", BACKUP.replace('"format":1', `"format":${NEWER_FORMAT}`), "newer Porchlight"],
  ["out of range", BACKUP.replace(/"fear":\d/, '"fear":9'), /campaigns\.\d\.sheets\.0\.fear/],
])("a file that is %s is refused with its cause", async (_, text, cause) => {
  await expect(incomingFrom(text)).rejects.toThrow(cause);
});

test("an oversized file is refused before it is read", async () => {
  await expect(openFile({ size: 256 * 1024 * 1024 + 1 })).rejects.toThrow("up to 256 MB");
});

test("a mutated backup is refused cleanly, or restores as valid data", async () => {
  const outcomes = { refused: 0, restored: 0 };
  await fc.assert(
    fc.asyncProperty(mutations(BACKUP), async (text) => {
      try {
        await incomingFrom(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return void outcomes.refused++;
      }
      phone = await newPhone();
      await phone.import(text);
      await incomingFrom(await phone.exported());
      expect(phone.app.troubles.damagedRecords.value).toBe(0);
      outcomes.restored++;
    }),
    { seed: 4, numRuns: 500 },
  );
  expect(Math.min(outcomes.refused, outcomes.restored)).toBeGreaterThan(30);
});

describe("restoring onto a phone in use", () => {
  const name = (text) => phone.act({ type: "nameCampaign", text, edit: text });

  test("keeps both by default", async () => {
    await name("Old");
    const backup = await phone.exported();
    await name("New");
    await phone.import(backup);
    expect(await library()).toEqual(["New", "Old (restored)"]);
  });

  test("replaces by moving the old one to Recently deleted, time after time", async () => {
    await name("Old");
    const backup = await phone.exported();
    await name("New");
    await phone.import(backup, "replace");
    expect(phone.state.campaign.name).toBe("Old");
    await name("Newer");
    await phone.import(backup, "replace");
    expect(await library()).toEqual(["New, deleted", "Newer, deleted", "Old"]);
    const everything = await phone.exported();
    phone = await newPhone();
    await phone.import(everything);
    expect(await library()).toEqual(["New, deleted", "Newer, deleted", "Old"]);
  });

  test("skips a campaign that is already here, even as an earlier import's copy", async () => {
    await name("Old");
    const backup = await phone.exported();
    const went = async () => (await phone.import(backup)).campaigns.map((campaign) => campaign.went);
    expect(await went()).toEqual(["skipped"]);
    await name("New");
    expect([await went(), await went()]).toEqual([["beside"], ["skipped"]]);
  });

  test.each(["keep both", "replace"])("counts each die once, with %s and on a new phone too", async (onClash) => {
    const roll = () =>
      phone.act({ type: "roll", sheet: "guest", base: [1, 2], focusDice: [], fearDice: [], modifier: 0, typed: false });
    await roll();
    const backup = await phone.exported();
    await roll();
    await phone.import(backup, onClash);
    const other = await newPhone();
    await other.import(await phone.exported());
    for (const { store } of [phone, other])
      expect((await store.query(diceCountsQuery)).faces).toEqual([2, 2, 0, 0, 0, 0]);
  });

  test("leaves this phone's own settings", async () => {
    await phone.app.setPrefs({ theme: "light", sound: true });
    const backup = await phone.exported();
    phone = await newPhone();
    await phone.app.setPrefs({ sound: false });
    await phone.import(backup);
    expect(phone.app.prefs.value).toMatchObject({ theme: "light", sound: false });
  });

  test("merges solo games, loses neither game under way, and adds nothing twice", async () => {
    const gameIds = async () => [phone, ...(await phone.store.query(pastGamesQuery))].map(({ game }) => game.id);
    await phone.playCounty(seeded(5), 200);
    const [backup, theirs] = [await phone.exported(), await gameIds()];
    phone = await newPhone();
    await phone.playCounty(seeded(6), 2);
    const [ours] = await gameIds();
    await phone.import(backup);
    expect(theirs.length).toBeGreaterThan(2);
    expect((await gameIds())[0]).toBe(ours);
    expect(new Set(await gameIds())).toEqual(new Set([ours, ...theirs]));
    const once = await phone.exported();
    await phone.import(backup);
    expect(await phone.exported()).toBe(once);
  });
});

describe("one solo game on two phones", () => {
  const [START, QUIET_TURN, WIN, LOSS] = ["6661", "312", "561666", "561111"];
  const past = async () => (await phone.store.query(pastGamesQuery)).map(({ game }) => game.answers).sort();
  const play = async (answers) => soloOf(phone.app).play({ type: "answer", seen: phone.game, answers, typed: false });

  /** Plays on from one start in two ways, and brings the second phone's backup to the first. */
  async function merge(ours, theirs, afterTheirs = () => {}) {
    await soloOf(phone.app).play({ type: "newGame", gentler: false, answers: START, typed: false });
    const start = await phone.exported();
    if (theirs) await play(theirs);
    await afterTheirs();
    const backup = await phone.exported();
    phone = await newPhone();
    await phone.import(start);
    if (ours) await play(ours);
    await phone.import(backup);
    const once = await phone.exported();
    await phone.import(backup);
    expect(await phone.exported()).toBe(once);
  }

  test.each([
    ["further on in the backup", "", QUIET_TURN, QUIET_TURN, []],
    ["further on here", QUIET_TURN, "", QUIET_TURN, []],
    ["finished in the backup", "", WIN, WIN, [WIN]],
    ["won here and lost there", WIN, LOSS, WIN, [LOSS, WIN]],
    ["won here and unfinished there", WIN, QUIET_TURN, QUIET_TURN, [WIN]],
    ["unfinished in two ways", QUIET_TURN, "313", QUIET_TURN, ["313"]],
  ])("%s", async (_, ours, theirs, underWay, recorded) => {
    await merge(ours, theirs);
    expect(phone.game.answers).toBe(START + underWay);
    expect(await past()).toEqual(recorded.map((answers) => START + answers));
  });

  test("a win from the backup's record outlasts another ending here", async () => {
    await merge("", WIN, () =>
      soloOf(phone.app).play({ type: "newGame", gentler: false, answers: "1111", typed: false }),
    );
    await play(LOSS);
    expect(await past()).toEqual(["1111", START + LOSS, START + WIN]);
  });
});

test("a download of the raw records restores what is sound in them", async () => {
  const migrated = await (await newPhone(JSON.parse(frozen("stored.json")))).store.database.readRaw();
  const raw = await makeRawBackup((await newPhone({ ...Object.fromEntries(migrated), format: "mangled" })).app);
  await phone.import(raw);
  expect(contentsOf(await phone.exported())).toEqual(contentsOf(BACKUP));
});

test("a deleted campaign comes back whole", async () => {
  await phone.playCampaign(seeded(7), 40);
  const { scope, parts } = phone.app.campaign.snapshot.value;
  await deleteCampaign(phone.app, scope);
  await phone.idle();
  expect(phone.state).toEqual({});
  await restoreCampaign(phone.app, scope);
  await phone.idle();
  expect(phone.state).toEqual(parts);
});
