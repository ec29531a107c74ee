import { beforeEach, expect, test } from "vitest";
import { soloOf } from "../../../src/state/solo.ts";
import { newPhone } from "../support/phone.ts";

let phone;
beforeEach(async () => {
  phone = await newPhone();
});

test("Undo is refused if another action has come after the one that it showed", async () => {
  await phone.act({ type: "fear", sheets: ["guest"], amount: 1 });
  void phone.act({ type: "damage", sheet: "guest", amount: 1 });
  expect(await phone.app.campaign.undo()).toBe(false);
  expect(phone.app.message.value.message).toContain("Something else has happened since");
  expect(phone.state["sheet/guest"]).toMatchObject({ fear: 1, level: "Minor Pain" });
});

test.each([
  ["part", { type: "loose", roll: { dice: [{ sides: 6, face: 7 }], modifier: 0, typed: true } }],
  ["log entry", { type: "addNote", text: "Boo", sheets: ["not/an/id"] }],
])("an action whose %s could not be read back is refused", async (_, action) => {
  const before = await phone.exported();
  expect(await phone.act(action)).toBe(false);
  expect(phone.app.message.value.message).toContain("cannot keep that");
  expect(await phone.exported()).toBe(before);
});

test("undoing a solo step marks the game, but undoing New game does not", async () => {
  const { play, undo } = soloOf(phone.app);
  for (const answers of ["6661", "1111"]) await play({ type: "newGame", gentler: false, answers, typed: false });
  await undo();
  expect(phone.game).toMatchObject({ answers: "6661", usedUndo: false });
  await play({ type: "answer", seen: phone.game, answers: "312", typed: false });
  await undo();
  expect(phone.game).toMatchObject({ answers: "6661", usedUndo: true });
});
