import * as v from "valibot";
import type { CampaignState, SheetPart } from "../campaign/campaign-state.ts";
import { findSheet } from "../campaign/campaign-state.ts";
import { describeField, kindOfPart } from "../campaign/part-fields.ts";
import { isSame } from "../campaign/same.ts";
import { holdsAllOf } from "../campaign/words.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import { isPlayed } from "../small-towns/sheet.ts";
import { accepted } from "./accept.ts";
import type { Cells } from "./cells.ts";
import { hlcAfter, isValidCell, isWrittenBy, newCell, valueIn, wereWrittenApart } from "./cells.ts";
import { tableSchema } from "./membership.ts";
import { isPresent, partFromCells, rowOfPart, schemaOfCell } from "./part-rows.ts";
import { correctorOf } from "./share-parts.ts";
import type { WorkingCopy } from "./working-copy.ts";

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
    if (isValidCell(cell, schema)) {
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

/** Says which of this phone's changes lost, and keeps in the log any words of its own that are no longer there. */
function tellOfLosses(copy: WorkingCopy, before: CampaignState, part: string, lost: string[]): void {
  const row = copy.row(rowOfPart(part));
  const sheets = kindOfPart(part) === "sheet" ? [part.slice("sheet/".length)] : [];
  const typed = Object.entries(row.typed ?? {});
  const gone = typed.filter(([path, words]) => !holdsAllOf(String(valueIn(row.cells[path]) ?? ""), words));
  if (!lost.length && !gone.length) return;
  const paths = lost.length ? lost : gone.map(([path]) => path);
  const what = [...new Set(paths.map((path) => describeField(before, part, path)))].join(" and ");
  const text = lost.length
    ? `Your change to ${what} lost to a later one from another phone`
    : `Another phone rewrote ${what}`;
  const replaced = gone.map(([path, words]) => ({ label: describeField(before, part, path), text: words }));
  copy.tell({ text, sheets, replaced: replaced.length ? replaced : undefined });
  copy.putRow(rowOfPart(part), { ...row, typed: Object.fromEntries(typed.filter((one) => !gone.includes(one))) });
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
export function takePart(copy: WorkingCopy, part: string, arrived: Cells): void {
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
  if (isPresent(cells) && own) tellOfLosses(copy, before, part, lost);
  if (isSheet && own && !taken && isPlayed(own)) {
    copy.tell({ text: `${own.name} was deleted on another phone`, sheets: [own.id], removed: own });
  }
}
