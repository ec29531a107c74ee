import { FOCUSES, type Focus, NO_FOCUS } from "../small-towns/focus.ts";
import { afterDamage, type Level } from "../small-towns/health.ts";
import { levelName, type Sheet, spendFocus, trackOf, usableFocus } from "../small-towns/sheet.ts";
import { MAX_FEAR } from "../small-towns/test.ts";
import { demand } from "./change.ts";
import { settle } from "./rolls.ts";
import { findSheet, namesOf, sheetOf, type Table, type TableChange, told } from "./table.ts";

export function atLevel(sheet: Sheet, level: Level): Sheet {
  demand(trackOf(sheet).includes(level), `${sheet.name} has no ${level} level.`);
  return { ...sheet, level };
}

export const describeLevelChange = (sheet: Sheet, level: Level): string =>
  level === sheet.level
    ? `${sheet.name} stayed ${levelName(sheet)}`
    : `${sheet.name} went from ${levelName(sheet)} to ${levelName(sheet, level)}`;

export function setLevel(table: Table, { sheet: id, level }: { sheet: string; level: Level }): TableChange {
  const sheet = sheetOf(table, id);
  demand(level !== sheet.level, `${sheet.name} is already ${levelName(sheet)}.`);
  return told(describeLevelChange(sheet, level), [atLevel(sheet, level)]);
}

/** Negative damage heals. */
export function damage(table: Table, action: { sheet: string; amount: number }): TableChange {
  const sheet = sheetOf(table, action.sheet);
  return setLevel(table, { sheet: sheet.id, level: afterDamage(trackOf(sheet), sheet.level, action.amount) });
}

const present = (table: Table, ids: readonly string[]): Sheet[] => ids.flatMap((id) => findSheet(table, id) ?? []);

/** `roll` names the roll whose offer of a Fear die this accepts. */
export function fear(table: Table, action: { sheets: string[]; amount: number; roll?: string }): TableChange {
  const changed = present(table, action.sheets).flatMap((sheet) => {
    const held = Math.min(MAX_FEAR, Math.max(0, sheet.fear + action.amount));
    return held === sheet.fear ? [] : { ...sheet, fear: held };
  });
  const [first, second] = changed;
  demand(first, action.amount > 0 ? `Fear stops at ${MAX_FEAR}.` : "There is no Fear to remove.");
  const verb = action.amount > 0 ? "gained" : action.amount < -1 ? "lost all" : "lost";
  const text = `${namesOf(changed)} ${verb} Fear${second ? "" : ` (now ${first.fear})`}`;
  return told(text, changed, settle(table, action.roll));
}

export function buyOffFear(table: Table, { sheet: id, focus }: { sheet: string; focus: Focus }): TableChange {
  const sheet = sheetOf(table, id);
  demand(sheet.fear, `${sheet.name} holds no Fear.`);
  demand(usableFocus(sheet, focus), `${sheet.name} has no ${focus} die to spend.`);
  const calmer = { ...spendFocus(sheet, focus, 1), fear: sheet.fear - 1 };
  return told(`${sheet.name} spent a ${focus} die to lose Fear (now ${calmer.fear})`, [calmer]);
}

/** For a die that was used away from the tray. */
export function markSpent(table: Table, { sheet: id, focus }: { sheet: string; focus: Focus }): TableChange {
  const sheet = sheetOf(table, id);
  demand(usableFocus(sheet, focus), `${sheet.name} has no ${focus} die to spend.`);
  return told(`${sheet.name} spent a ${focus} die`, [spendFocus(sheet, focus, 1)]);
}

export const hasSpentFocus = (sheet: Sheet): boolean => FOCUSES.some((focus) => sheet.spent[focus]);

/** One die of `focus`, or every die when none is named. */
export function giveBack(table: Table, { sheets, focus }: { sheets: string[]; focus?: Focus }): TableChange {
  const changed = present(table, sheets)
    .filter((sheet) => (focus ? sheet.spent[focus] : hasSpentFocus(sheet)))
    .map((sheet) => (focus ? spendFocus(sheet, focus, -1) : { ...sheet, spent: NO_FOCUS }));
  demand(changed.length, "No Focus dice are spent.");
  return told(`${namesOf(changed)} got ${focus ? `a ${focus} die` : "all Focus dice"} back`, changed);
}
