import * as v from "valibot";
import type { SheetPart } from "../campaign/campaign-state.ts";
import { findSheet } from "../campaign/campaign-state.ts";
import { kindOfPart, MOMENT } from "../campaign/part-fields.ts";
import { isSame } from "../campaign/same.ts";
import type { Fight } from "../small-towns/initiative.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import { accepted } from "./accept.ts";
import type { Cell, Cells } from "./cells.ts";
import { hlcAfter, isValidCell, isWrittenBy, newCell, valueIn, wereWrittenApart } from "./cells.ts";
import { tellOfLosses } from "./losses.ts";
import { tableSchema } from "./membership.ts";
import { partFromCells, rowOfPart, schemaOfCell } from "./part-rows.ts";
import { correctorOf } from "./share-parts.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** A player who ends their turn while apart must not rewind the fight, or undo the GM's changes to its order. */
function isStale({ isGm, state: { fight }, member }: WorkingCopy, path: string, held: Cell, cell: Cell): boolean {
  if (!isGm || !fight || !wereWrittenApart(held, cell)) return false;
  const moment = path === MOMENT && (valueIn(cell) as Omit<Fight, "order"> | undefined);
  if (!moment) return isWrittenBy(member.phone, held);
  const placeOf = (turn: string): number => fight.order.findIndex(({ sheet }) => sheet === turn);
  return (moment.round - fight.round || placeOf(moment.turn) - placeOf(fight.turn)) < 0;
}

/** Merges cells into a part's row. Returns the paths of this phone's changes that lost, or nothing if none was new. */
function mergeCells(copy: WorkingCopy, part: string, arrived: Cells): string[] | undefined {
  const { phone } = copy.member;
  const row = copy.row(rowOfPart(part));
  const cells = { ...row.cells };
  const lost: string[] = [];
  for (const [path, cell] of Object.entries(arrived)) {
    const schema = schemaOfCell(part, path);
    const held = cells[path];
    if (!schema || (held && held.hlc >= cell.hlc)) continue;
    if (isValidCell(cell, schema) && !(part === "fight" && held && isStale(copy, path, held, cell))) {
      const isLoss = held && isWrittenBy(phone, held) && wereWrittenApart(held, cell);
      if (isLoss && !isSame(valueIn(held), valueIn(cell))) lost.push(path);
      cells[path] = cell;
    } else if (held) {
      // Left in the shared store, it would hide the good value from whoever joins next.
      cells[path] = newCell(valueIn(held), hlcAfter([cell], 0, correctorOf(phone)), held);
    }
  }
  if (isSame(cells, row.cells)) return;
  copy.putRow(rowOfPart(part), { ...row, cells });
  return lost;
}

function takeSeats(copy: WorkingCopy, arrived: object | undefined): void {
  const { table, phone } = copy.member;
  if (!v.is(tableSchema, arrived)) return;
  for (const [id, holder] of Object.entries(table.seats)) {
    const sheet = holder === phone && arrived.seats[id] !== phone && findSheet(copy.state, id);
    if (sheet) copy.tell({ text: `${sheet.name} is now played on another phone`, sheets: [id] });
  }
  table.seats = arrived.seats;
}

/** Takes in what arrived for one part. Whatever this phone changed in it must have been shared first. */
export async function takePart(copy: WorkingCopy, part: string, arrived: Cells): Promise<void> {
  const lost = mergeCells(copy, part, arrived);
  if (!lost) return;
  const { cells } = copy.row(rowOfPart(part));
  if (part === "table") {
    takeSeats(copy, partFromCells(part, cells));
    return;
  }
  const before = copy.state;
  const own = before[part as SheetPart];
  const taken = accepted(before, part, partFromCells(part, cells), copy.isGm);
  if (isSame(own, taken)) return;
  const isSheet = kindOfPart(part) === "sheet";
  copy.putPart(part, isSheet && taken ? { ...(taken as Sheet), changedAt: copy.now } : taken);
  await tellOfLosses(copy, before, part, lost);
}
