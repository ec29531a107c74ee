import { beforeEach, describe, expect, test } from "vitest";
import { sheetOf } from "../../../src/campaign/campaign-state.ts";
import { focusDice, NO_FOCUS } from "../../../src/small-towns/focus.ts";
import { ADULT_TRACK } from "../../../src/small-towns/health.ts";
import { newSheet } from "../../../src/small-towns/sheet.ts";
import { readEntries } from "../../../src/state/log.ts";
import { answerBreak, recapQuery, unansweredBreak } from "../../../src/state/recap.ts";
import { logKey } from "../../../src/storage/keys.ts";
import { Transaction } from "../../../src/storage/transaction.ts";
import { newPhone } from "../support/phone.ts";

const DAY = 24 * 3600_000;
const dayOf = ({ at }) => ({ at: Math.floor(at / DAY) });

let tab;
const sheet = (id) => sheetOf(tab.state, id);
const note = (text) => tab.act({ type: "addNote", text, sheets: [] });
const texts = (entries) => entries.map(({ text }) => text);
const shown = async (storyOnly) => texts(await readEntries(tab.app, { who: "", storyOnly }, () => true));
const recap = async () => texts(await tab.store.query(recapQuery(tab.app, dayOf)));

beforeEach(async () => {
  tab = await newPhone();
  const worn = (id, kind, level, more) => ({
    ...newSheet(id, kind, id, focusDice(1, 1, 1)),
    level,
    fear: 2,
    spent: focusDice(1, 0, 0),
    ...more,
  });
  const monster = { track: ADULT_TRACK, labels: { Gone: "Banished" }, kinds: [], placeholder: false };
  const sheets = [
    worn("Maya", "child", "Scraped Up"),
    worn("Ott", "adult", "Down"),
    worn("Dev", "child", "Gone"),
    worn("Earl", "adult", "Hurt", { townsfolk: true }),
    worn("Wolf", "monster", "Hurt", { monster, offstage: true }),
  ];
  await tab.act({ type: "addSheets", sheets });
});

describe("a rest", () => {
  test.each([
    ["none", false, ["Scraped Up", "Down"], 2],
    ["one level", true, ["Healthy", "Injured"], 0],
    ["fully", false, ["Healthy", "Healthy"], 2],
  ])("heals %s, for living characters only, in one step", async (heal, clearsFear, levels, fear) => {
    const before = tab.state;
    await tab.act({ type: "rest", heal, clearsFear });
    expect(["Maya", "Ott"].map(sheet)).toMatchObject(levels.map((level) => ({ level, fear, spent: NO_FOCUS })));
    for (const id of ["Dev", "Earl", "Wolf"]) expect(sheet(id)).toEqual(sheetOf(before, id));
    expect(await shown(true)).toEqual([expect.stringMatching(/^The party rested/)]);
    await tab.app.campaign.undo();
    expect(tab.state).toEqual(before);
  });

  test("is refused when it would change nothing", async () => {
    const rest = { type: "rest", heal: "fully", clearsFear: true };
    expect([await tab.act(rest), await tab.act(rest)]).toEqual([true, false]);
  });
});

describe("the log", () => {
  test("tells entrances and deaths as story, under a renamed level too", async () => {
    await tab.act({ type: "bringOnStage", sheets: ["Wolf"] });
    await tab.act({ type: "setLevel", sheet: "Wolf", level: "Down" });
    await tab.act({ type: "setLevel", sheet: "Wolf", level: "Gone" });
    await note("Taken back");
    await tab.app.campaign.undo();
    expect(await shown(true)).toEqual(["Wolf came on stage", "Wolf went from Down to Banished"]);
  });

  test("stops naming whoever goes back offstage", async () => {
    await tab.act({ type: "bringOnStage", sheets: ["Wolf"] });
    expect(await recap()).toEqual(["Wolf came on stage"]);
    await tab.act({ type: "sendOffstage", sheet: "Wolf" });
    expect([...(await shown(false)), ...(await recap())].join()).not.toContain("Wolf");
  });
});

describe("the recap", () => {
  test("tells the last earlier evening that had something to tell", async () => {
    await note("Long ago");
    tab.phone.time += 7 * DAY;
    await note("First");
    await note("Second");
    tab.phone.time += DAY;
    await tab.act({ type: "fear", sheets: ["Maya"], amount: 1 });
    tab.phone.time += 7 * DAY;
    await note("Tonight");
    expect(await recap()).toEqual(["First", "Second"]);
  });

  test("reads only the end of a log of 100,000 entries", async () => {
    const scope = tab.app.campaign.id.value;
    const numberOf = (key) => Number(key.match(/\d+$/)[0]);
    let read = 0;
    const source = {
      get: async () => ({ ...tab.bookkeeping, logged: 100_000 }),
      async range([first, last]) {
        const length = numberOf(last) - numberOf(first) + 1;
        read += length;
        const entry = { at: 0, text: "Maya rolled", sheets: [] };
        return Array.from({ length }, (_, index) => [logKey(scope, numberOf(first) + index), entry]);
      },
    };
    expect(await recapQuery(tab.app, dayOf)(new Transaction(source))).toEqual([]);
    expect(read).toBe(2000);
  });

  test("is offered after two days, once for each break", async () => {
    const since = tab.phone.time;
    tab.phone.time += 2 * DAY - 1;
    expect(unansweredBreak(tab.app)).toBeUndefined();
    tab.phone.time += 1;
    expect(unansweredBreak(tab.app)).toBe(since);
    await answerBreak(tab.app, since);
    expect(unansweredBreak(tab.app)).toBeUndefined();
    await note("Back again");
    tab.phone.time += 2 * DAY;
    expect(unansweredBreak(tab.app)).toBe(since + 2 * DAY);
  });
});
