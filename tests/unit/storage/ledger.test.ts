import { beforeEach, expect, test } from "vitest";
import { act, current, table } from "../../../src/storage/current.ts";
import { undo } from "../../../src/storage/ledger.ts";
import { perform, query, refusal } from "../../../src/storage/session.ts";
import { playSolo, readSolo, undoSolo } from "../../../src/storage/solo.ts";
import { TABLE_BOOK } from "../../../src/storage/table-book.ts";
import { exported, newPhone } from "./phone.ts";

beforeEach(newPhone);

test("Undo is refused if another action has come after the one that it showed", async () => {
  await act({ type: "fear", sheets: ["guest"], amount: 1 });
  const seen = current.value;
  await act({ type: "damage", sheet: "guest", amount: 1 });
  expect(await perform(undo(TABLE_BOOK, seen))).toBe(false);
  expect(refusal.value.message).toContain("Something else has happened since");
  expect(table.value["sheet/guest"]).toMatchObject({ fear: 1, level: "Minor Pain" });
});

test("an action whose result could not be read back is refused", async () => {
  const before = await exported();
  expect(await act({ type: "loose", roll: { dice: [{ sides: 6, face: 7 }], modifier: 0, typed: true } })).toBe(false);
  expect(await exported()).toBe(before);
});

test("undoing a solo step marks the game, but undoing New game does not", async () => {
  const game = async () => (await query(readSolo)).parts.game;
  for (const answers of ["6661", "1111"]) await playSolo({ type: "newGame", gentler: false, answers, typed: false });
  await undoSolo(await query(readSolo));
  expect(await game()).toMatchObject({ answers: "6661", usedUndo: false });
  await playSolo({ type: "answer", seen: await game(), answers: "312", typed: false });
  await undoSolo(await query(readSolo));
  expect(await game()).toMatchObject({ answers: "6661", usedUndo: true });
});
