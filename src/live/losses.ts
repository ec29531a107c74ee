import type { CampaignState, LogEntry, SheetPart } from "../campaign/campaign-state.ts";
import { describeField, kindOfPart } from "../campaign/part-fields.ts";
import { holdsAllOf, wordsLost } from "../campaign/words.ts";
import { isPlayed } from "../small-towns/sheet.ts";
import { isWrittenBy, valueIn } from "./cells.ts";
import { isPresent, rowOfPart } from "./part-rows.ts";
import type { WorkingCopy } from "./working-copy.ts";

/** Two people typing in one field lose to each other at every key, which is told once. */
const SAME_CLASH_MS = 30_000;

/** Adds to the part's latest loss, if this is more of the same. */
async function tellOnce(copy: WorkingCopy, entry: LogEntry, latest?: number): Promise<number> {
  const told = latest ? await copy.readEntry(latest) : undefined;
  const labels = (one: LogEntry): string => [...new Set(one.replaced?.map(({ label }) => label))].join();
  if (!told?.replaced || labels(told) !== labels(entry) || copy.now - told.at > SAME_CLASH_MS) return copy.tell(entry);
  const { replaced = [] } = entry;
  const earlier = told.replaced.filter((old) => !replaced.some(({ text }) => holdsAllOf(text, old.text)));
  return copy.tell({ ...told, replaced: [...earlier, ...replaced] }, latest);
}

/** Keeps in the log any words of this phone's that are no longer there. */
async function tellOfFields(copy: WorkingCopy, before: CampaignState, part: string, lost: string[]): Promise<void> {
  const row = copy.row(rowOfPart(part));
  const sheets = kindOfPart(part) === "sheet" ? [part.slice("sheet/".length)] : [];
  const typed = Object.entries(row.typed ?? {});
  const gone = typed.filter(([path, words]) => !holdsAllOf(String(valueIn(row.cells[path]) ?? ""), words));
  if (!lost.length && !gone.length) return;
  const paths = lost.length ? lost : gone.map(([path]) => path);
  const what = [...new Set(paths.map((path) => describeField(before, part, path)))].join(" and ");
  const text = lost.length ? `Your change to ${what} lost to one from another phone` : `Another phone rewrote ${what}`;
  const replaced = gone.map(([path, words]) => ({ label: describeField(before, part, path), text: words }));
  const number = await tellOnce(copy, { text, sheets, replaced: replaced.length ? replaced : undefined }, row.number);
  copy.putRow(rowOfPart(part), {
    ...row,
    number,
    typed: Object.fromEntries(typed.filter((one) => !gone.includes(one))),
  });
}

/** Whether a call has ended without an answer of this phone's. One that the GM had seen would have been cleared. */
function wasAnswerMissed(copy: WorkingCopy, before: CampaignState, lost: string[]): boolean {
  const { cells } = copy.row(rowOfPart("call"));
  return Object.keys(before.call?.answers ?? {}).some((sheet) => {
    const cell = cells[`answers.${sheet}`];
    return lost.includes(`answers.${sheet}`) || (cell && isWrittenBy(copy.member.phone, cell));
  });
}

/** Says what this phone lost as a part changed from how it was `before`. `lost` names its fields that were overruled. */
export async function tellOfLosses(
  copy: WorkingCopy,
  before: CampaignState,
  part: string,
  lost: string[],
): Promise<void> {
  const own = before[part as SheetPart];
  if (!own) return;
  if (part === "call" && copy.state.call?.id !== own.id) {
    if (wasAnswerMissed(copy, before, lost))
      copy.tell({ text: "The GM went on before your roll arrived, so it did not count", sheets: [] });
  } else if (isPresent(copy.row(rowOfPart(part)).cells)) {
    await tellOfFields(copy, before, part, lost);
  } else if (kindOfPart(part) === "sheet" && isPlayed(own)) {
    // The words stand apart as well, since the sheet may come back without them.
    const replaced = wordsLost(before, { [part]: undefined });
    copy.tell({ text: `${own.name} was deleted on another phone`, sheets: [own.id], removed: own, replaced });
  }
}
