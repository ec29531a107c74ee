import { beforeEach, describe, expect, test } from "vitest";
import { bestPlay, seedOfDay } from "../../../src/murky/best-play.ts";
import { streakOn } from "../../../src/murky/daily.ts";
import { epitaphOf } from "../../../src/murky/epitaphs.ts";
import { personaOf } from "../../../src/murky/persona.ts";
import { summaryOf } from "../../../src/murky/record.ts";
import { diceCountsQuery } from "../../../src/state/dice-counts.ts";
import { pastGamesQuery, triesOnRecordQuery } from "../../../src/state/past-games.ts";
import { soloOf } from "../../../src/state/solo.ts";
import released from "../../fixtures/format-1/backup.json";
import { newPhone } from "../support/phone.ts";

let phone;
beforeEach(async () => {
  phone = await newPhone();
});

const play = (action) => soloOf(phone.app).play(action);
const answer = (answers) => play({ type: "answer", seen: phone.game, answers, typed: false });
const newGame = (answers = "1111") => play({ type: "newGame", gentler: false, answers, typed: false });

test("games from the first release replay to the same endings", async () => {
  await phone.import(JSON.stringify(released));
  const summaries = (await phone.store.query(pastGamesQuery)).map(({ game }) => summaryOf(game));
  expect(summaries.map(({ ending, turns }) => `${ending} ${turns}`)).toEqual(["Horrified 25"]);
});

test("two endings in a row never read alike, even with games abandoned between them", async () => {
  let last = {};
  for (let game = 0; game < 12; game++) {
    for (let start = 0; start <= game % 8; start++) await newGame();
    await answer("551551");
    const { title, text } = epitaphOf(phone.game, "Wounded");
    const wording = text.replace(personaOf(phone.game).firstName, "");
    expect(title).not.toBe(last.title);
    expect(wording).not.toBe(last.wording);
    last = { title, wording };
  }
});

describe("a day's county", () => {
  const tryDay = (day = 1) => play({ type: "tryDay", day, seed: seedOfDay(day), late: false });
  const win = () => answer(bestPlay(phone.game.daily.seed).answers.slice(phone.game.answers.length));
  const playOneDie = () => answer(bestPlay(phone.game.daily.seed).answers[phone.game.answers.length]);
  const onRecord = () => phone.store.query(triesOnRecordQuery);

  test("takes only the dice that it deals, and counts none of them as rolls", async () => {
    const counts = await phone.store.query(diceCountsQuery);
    await tryDay();
    const dealt = Number(bestPlay(phone.game.daily.seed).answers[4]);
    expect(await answer(`${(dealt % 6) + 1}`)).toBe(false);
    expect(await win()).toBe(true);
    expect(await phone.store.query(diceCountsQuery)).toEqual(counts);
  });

  test("has no Undo in the first try, which a retry has and does not replace", async () => {
    await tryDay();
    await win();
    const first = phone.game;
    expect(await soloOf(phone.app).undo()).toBe(false);
    await tryDay();
    await playOneDie();
    expect(await soloOf(phone.app).undo()).toBe(true);
    expect(phone.game.daily.retry).toBe(true);
    expect(personaOf(phone.game)).toEqual(personaOf(first));
    expect((await onRecord()).get(1)).toEqual(first);
  });

  test("cannot be begun afresh by leaving the first try, nor wound back by resuming an old copy", async () => {
    await tryDay();
    const atStart = phone.game;
    await playOneDie();
    const { answers } = phone.game;
    await newGame();
    expect(await tryDay()).toBe(false);
    await play({ type: "resume", game: atStart });
    expect(phone.game.answers).toBe(answers);
  });

  test("keeps the earlier first try, and one streak, when two phones' backups meet", async () => {
    for (const day of [1, 2]) {
      await tryDay(day);
      await win();
    }
    const [earlier, backup] = [phone.game, await phone.exported()];
    phone = await newPhone();
    phone.phone.time += 1000;
    for (const day of [2, 3]) {
      await tryDay(day);
      await win();
    }
    await phone.import(backup);
    expect((await onRecord()).get(2)).toEqual(earlier);
    expect(streakOn(3, await onRecord())).toBe(3);
  });
});
