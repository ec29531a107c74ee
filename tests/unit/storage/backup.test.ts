import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { Refusal } from "../../../src/campaign/change.ts";
import { rawBackupText, unpackRaw } from "../../../src/storage/backup.ts";
import { act, current, prefs, setPrefs } from "../../../src/storage/current.ts";
import { write } from "../../../src/storage/database.ts";
import { seal } from "../../../src/storage/envelope.ts";
import { incomingFrom, openFile } from "../../../src/storage/incoming.ts";
import { deleteCampaign, readLibrary, restoreCampaign } from "../../../src/storage/library.ts";
import { damagedKeys, query } from "../../../src/storage/session.ts";
import { playSolo, readPastGames, readSolo } from "../../../src/storage/solo.ts";
import { seeded } from "../../support/seeded.ts";
import { mutations } from "./mutations.ts";
import { exported, imported, newPhone, playCounty, playTable, settle } from "./phone.ts";

const frozen = (name) => readFileSync(`tests/fixtures/format-1/${name}`, "utf8");
const BACKUP = frozen("backup.json");
const undated = (text) => ({ ...JSON.parse(text), exportedAt: 0 });
const library = async () =>
  (await query(readLibrary)).map(({ title, head }) => title + (head.deletedAt ? ", deleted" : "")).sort();

beforeEach(newPhone);

describe("format 1", () => {
  test("its backup opens whole", async () => {
    await imported(BACKUP);
    expect(undated(await exported())).toEqual(undated(BACKUP));
  });

  test("its stored records open whole", async () => {
    await write(async () => new Map(Object.entries(JSON.parse(frozen("stored.json")))));
    await settle();
    expect(undated(await exported())).toEqual(undated(BACKUP));
  });
});

test.each([
  ["a byte-order mark", `\uFEFF${BACKUP}`],
  ["reindenting and CRLF", `${JSON.stringify(JSON.parse(BACKUP), null, "\t").replaceAll("\n", "\r\n")}\r\n`],
])("%s changes nothing", (_, text) => {
  expect(incomingFrom(text)).toEqual(incomingFrom(BACKUP));
});

test.each([
  ["empty", " ", "is empty"],
  ["truncated", BACKUP.slice(0, -40), "cut short"],
  ["other JSON", '{"characters":[]}', "not from Porchlight"],
  ["a bare value", "null", "not from Porchlight"],
  ["not JSON", "PK\u0003\u0004", "not from Porchlight"],
  ["in a Markdown fence", `\`\`\`json\n${BACKUP}\n\`\`\``, "other text before"],
  ["without its version", BACKUP.replace('"format":1', '"format":null'), "wrong or missing value at format"],
  ["newer", BACKUP.replace('"format":1', '"format":2'), "newer Porchlight"],
  ["out of range", BACKUP.replace(/"fear":\d/, '"fear":9'), /campaigns\.\d\.sheets\.0\.fear/],
])("a file that is %s is refused with its cause", (_, text, cause) => {
  expect(() => incomingFrom(text)).toThrow(cause);
});

test("an oversized file is refused before it is read", async () => {
  await expect(openFile({ size: 256 * 1024 * 1024 + 1 })).rejects.toThrow("up to 256 MB");
});

test("a mutated backup is refused cleanly, or restores as valid data", async () => {
  const outcomes = { refused: 0, restored: 0 };
  await fc.assert(
    fc.asyncProperty(mutations(BACKUP), async (text) => {
      try {
        incomingFrom(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return void outcomes.refused++;
      }
      await newPhone();
      await imported(text);
      incomingFrom(await exported());
      expect(damagedKeys.value).toEqual([]);
      outcomes.restored++;
    }),
    { seed: 4, numRuns: 500 },
  );
  expect(Math.min(outcomes.refused, outcomes.restored)).toBeGreaterThan(30);
});

describe("restoring onto a phone in use", () => {
  const name = (text) => act({ type: "nameCampaign", text, edit: text });

  test("keeps both by default", async () => {
    await name("Old");
    const backup = await exported();
    await name("New");
    await imported(backup);
    expect(await library()).toEqual(["New", "Old (restored)"]);
  });

  test("replaces by moving the old one to Recently deleted, time after time", async () => {
    await name("Old");
    const backup = await exported();
    await name("New");
    await imported(backup, "replace");
    expect(current.value.parts.campaign.name).toBe("Old");
    await name("Newer");
    await imported(backup, "replace");
    expect(await library()).toEqual(["New, deleted", "Newer, deleted", "Old"]);
    const everything = await exported();
    await newPhone();
    await imported(everything);
    expect(await library()).toEqual(["New, deleted", "Newer, deleted", "Old"]);
  });

  test("leaves this phone's own settings", async () => {
    await setPrefs({ theme: "light", sound: true });
    const backup = await exported();
    await newPhone();
    await setPrefs({ sound: false });
    await imported(backup);
    expect(prefs.value).toMatchObject({ theme: "light", sound: false });
  });

  test("merges solo games, loses neither game under way, and adds nothing twice", async () => {
    const gameIds = async () =>
      [(await query(readSolo)).parts, ...(await query(readPastGames))].map(({ game }) => game.id);
    await playCounty(seeded(5), 200);
    const [backup, theirs] = [await exported(), await gameIds()];
    await newPhone();
    await playCounty(seeded(6), 2);
    const [ours] = await gameIds();
    await imported(backup);
    expect(theirs.length).toBeGreaterThan(2);
    expect((await gameIds())[0]).toBe(ours);
    expect(new Set(await gameIds())).toEqual(new Set([ours, ...theirs]));
    const once = await exported();
    await imported(backup);
    expect(await exported()).toBe(once);
  });
});

describe("one solo game on two phones", () => {
  const [START, QUIET_TURN, WIN, LOSS] = ["6661", "312", "561666", "561111"];
  const playing = async () => (await query(readSolo)).parts.game;
  const past = async () => (await query(readPastGames)).map(({ game }) => game.answers).sort();
  const play = async (answers) => playSolo({ type: "answer", seen: await playing(), answers, typed: false });

  /** Plays on from one start in two ways, and brings the second phone's backup to the first. */
  async function merge(ours, theirs, afterTheirs = () => {}) {
    await playSolo({ type: "newGame", gentler: false, answers: START, typed: false });
    const start = await exported();
    if (theirs) await play(theirs);
    await afterTheirs();
    const backup = await exported();
    await newPhone();
    await imported(start);
    if (ours) await play(ours);
    await imported(backup);
    const once = await exported();
    await imported(backup);
    expect(await exported()).toBe(once);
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
    expect((await playing()).answers).toBe(START + underWay);
    expect(await past()).toEqual(recorded.map((answers) => START + answers));
  });

  test("a win from the backup's record outlasts another ending here", async () => {
    await merge("", WIN, () => playSolo({ type: "newGame", gentler: false, answers: "1111", typed: false }));
    await play(LOSS);
    expect(await past()).toEqual(["1111", START + LOSS, START + WIN]);
  });
});

test("a download of the raw records restores what is sound in them", async () => {
  await write(async () => new Map([...Object.entries(JSON.parse(frozen("stored.json"))), ["format", "mangled"]]));
  const raw = incomingFrom(await rawBackupText(0)).backup;
  await newPhone();
  await imported(seal(await unpackRaw(raw)));
  expect(undated(await exported())).toEqual(undated(BACKUP));
});

test("a deleted campaign comes back whole", async () => {
  await playTable(seeded(7), 40);
  const { scope, parts } = current.value;
  await deleteCampaign(scope);
  await settle();
  expect(current.value.parts).toEqual({});
  await restoreCampaign(scope);
  await settle();
  expect(current.value.parts).toEqual(parts);
});
