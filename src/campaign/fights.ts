import type { Level } from "../small-towns/health.ts";
import { type Fighter, inInitiativeOrder, nextTurn, stillTied } from "../small-towns/initiative.ts";
import { demand } from "./change.ts";
import { afterUsingFocus, settle } from "./rolls.ts";
import { findSheet, namesOf, sheetOf, sheetParts, type Table, type TableChange, told } from "./table.ts";
import { atLevel, describeLevelChange } from "./trackers.ts";

const canAct = (table: Table, id: string): boolean => (findSheet(table, id)?.level ?? "Gone") !== "Gone";

/** Starts a fight, or adds to the one under way: `fighters` then lists those already in it too. */
export function initiative(table: Table, { fighters }: { fighters: Fighter[] }): TableChange {
  const { fight } = table;
  const isIn = (order: readonly Fighter[], id: string): boolean => order.some(({ sheet }) => sheet === id);
  const joining = fighters.filter(({ sheet }) => !isIn(fight?.order ?? [], sheet));
  demand(joining.length && (fight?.order ?? []).every(({ sheet }) => isIn(fighters, sheet)), "A fight is already on.");
  demand(!stillTied(fighters).length, "There is a tie to roll again.");
  const sheets = joining.map(({ sheet: id, focus, rolls }) => {
    const sheet = sheetOf(table, id);
    demand(rolls[0]?.fearDice.length === sheet.fear, `${sheet.name}’s Fear has changed since those dice were rolled.`);
    return afterUsingFocus(table, sheet, focus, rolls[0].focusDice.length);
  });
  const order = inInitiativeOrder(fighters);
  const text = fight ? `${namesOf(sheets)} joined the fight` : "A fight began";
  return {
    parts: {
      ...sheetParts(sheets.filter((sheet) => sheet !== findSheet(table, sheet.id))),
      fight: { round: 1, turn: (order[0] as Fighter).sheet, ...fight, order },
    },
    label: text,
    entry: {
      text,
      sheets: sheets.map(({ id }) => id),
      initiative: inInitiativeOrder(joining).map(({ sheet, rolls }) => ({ name: sheetOf(table, sheet).name, rolls })),
    },
  };
}

/** `from` is the turn that the GM saw, so that a tap in each of two tabs cannot skip anyone. */
export function passTurn(table: Table, { from }: { from: string }): TableChange {
  demand(table.fight?.turn === from, "That turn is already over.");
  const fight = nextTurn(table.fight, (id) => canAct(table, id));
  demand(fight, "Nobody is left standing.");
  const text = `Round ${fight.round}: ${sheetOf(table, fight.turn).name}’s turn`;
  return { parts: { fight }, label: text, entry: { text, sheets: [fight.turn] } };
}

export function endFight({ fight }: Table): TableChange {
  demand(fight, "The fight is already over.");
  return told(`The fight ended in round ${fight.round}`, [], { fight: undefined });
}

export function withoutFighter(table: Table, id: string): Table {
  const { fight } = table;
  if (!fight?.order.some(({ sheet }) => sheet === id)) return {};
  const moved = fight.turn === id ? nextTurn(fight, (other) => other !== id && canAct(table, other)) : fight;
  return { fight: moved && { ...moved, order: fight.order.filter(({ sheet }) => sheet !== id) } };
}

export function leaveFight(table: Table, action: { sheet: string }): TableChange {
  const sheet = sheetOf(table, action.sheet);
  const parts = withoutFighter(table, sheet.id);
  demand("fight" in parts, `${sheet.name} is not in the fight.`);
  return told(`${sheet.name} left the fight`, [sheet], parts);
}

/** A preview that the GM confirmed. It holds only while the victim is still at `from`. */
interface Harm {
  sheet: string;
  from: Level;
  to: Level;
}

export function hit(table: Table, action: { cause: string; harms: Harm[]; roll?: string }): TableChange {
  const settled = settle(table, action.roll);
  const results = action.harms.map(({ sheet: id, from, to }) => {
    const sheet = sheetOf(table, id);
    demand(sheet.level === from, `${sheet.name}’s health has changed since that preview.`);
    return { sheet: atLevel(sheet, to), text: describeLevelChange(sheet, to) };
  });
  return told(
    `${action.cause}: ${results.map(({ text }) => text).join("; ")}`,
    results.map(({ sheet }) => sheet),
    settled,
  );
}
