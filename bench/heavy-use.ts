import { bindCampaignAction } from "../src/campaign/actions.ts";
import { partyOf, sheetParts } from "../src/campaign/campaign-state.ts";
import { askOf } from "../src/murky/engine.ts";
import { replay, withAnswers } from "../src/murky/game.ts";
import { focusDice } from "../src/small-towns/focus.ts";
import { newSheet } from "../src/small-towns/sheet.ts";
import { actionMakers } from "../tests/support/random-play.ts";

const EVENING = { entries: 200, every: 2 * 24 * 3600_000, start: Date.UTC(2024, 0, 1, 19) };
const NOTES = "The streetlights on Mill Road went out one at a time, coming closer. ".repeat(30);
const MIX = ["roll", "roll", "roll", "roll", "roll", "roll", "fear", "giveBack", "loose", "addNote"];

const timeOf = (entry) =>
  EVENING.start + Math.floor(entry / EVENING.entries) * EVENING.every + (entry % EVENING.entries) * 50_000;

function campaign(number, upTo) {
  const sheets = Array.from({ length: 30 }, (_, seat) => ({
    ...newSheet(`sheet${seat}`, seat % 2 ? "adult" : "child", `Neighbour ${seat + 1}`, focusDice(1, 1, 1)),
    seat,
    card: { specialty1: "Sneaking", specialty2: "Bugs", notes: NOTES },
  }));
  const state = { ...sheetParts(sheets), ...actionMakers({}, upTo).setTown() };
  const log = [];
  while (log.length < 10_000) {
    const type = MIX[upTo(MIX.length) - 1];
    try {
      const { parts, entry } = bindCampaignAction({ type, ...actionMakers(state, upTo)[type]() }).apply(state, {
        id: `a${number}-${log.length}`,
        at: timeOf(log.length),
      });
      // A hit that waited would have every later roll refused.
      Object.assign(state, parts, parts.felt?.aim && { felt: { ...parts.felt, settled: true } });
      log.push({ ...entry, at: timeOf(log.length) });
    } catch {
      // A refused action leaves no entry.
    }
  }
  const { felt, town, loose } = state;
  return {
    id: `campaign${number}`,
    open: number === 0,
    felt,
    town,
    loose,
    sheets: partyOf(state).map((sheet) => ({ ...sheet, fear: 0 })),
    log,
  };
}

function soloGame(number, upTo) {
  let game = { id: `game${number}`, gentler: false, answers: "", typed: false, usedUndo: false };
  for (let ask = askOf(replay(game).state); ask.kind !== "nothing"; ask = askOf(replay(game).state)) {
    game = withAnswers(game, ask.kind === "die" ? upTo(6) : ask.options[upTo(ask.options.length) - 1]);
  }
  return { at: timeOf(number * 10), game };
}

/** Ten times heavy use: 10 campaigns, 300 sheets, 100,000 log entries and 1,000 solo games. */
export const heavyBackup = (upTo) => ({
  app: "porchlight",
  format: 1,
  exportedAt: 0,
  settings: {},
  campaigns: Array.from({ length: 10 }, (_, number) => campaign(number, upTo)),
  solo: { log: Array.from({ length: 1000 }, (_, number) => soloGame(number, upTo)) },
  unreadable: [],
});
