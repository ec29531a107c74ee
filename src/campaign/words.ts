import type { CampaignState, EntryPart, SheetPart, Words } from "./campaign-state.ts";
import { PASSAGE_LIMIT } from "./limits.ts";
import { sheetWords } from "./sheet-words.ts";
import { textProblem } from "./text-checks.ts";
import { townWords } from "./town-words.ts";

function wordsIn(state: CampaignState, part: string): Words[] {
  if (part === "town") return state.town ? townWords(state.town) : [];
  if (part === "campaign") return [{ label: "The campaign’s name", text: state.campaign?.name ?? "" }];
  if (part.startsWith("log/")) return [{ label: "Note", text: state[part as EntryPart]?.text ?? "" }];
  const sheet = part.startsWith("sheet/") && state[part as SheetPart];
  return sheet ? sheetWords(sheet) : [];
}

const linesOf = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);

export const holdsAllOf = (text: string, other: string): boolean => linesOf(other).every((line) => text.includes(line));

/** What was typed into `before`, and is not in the `changed` parts that take its place. */
export function wordsLost(before: CampaignState, changed: CampaignState): Words[] | undefined {
  const lost = Object.keys(changed).flatMap((part) => {
    const kept = wordsIn(changed, part)
      .map(({ text }) => text)
      .join("\n");
    return wordsIn(before, part).filter(({ text }) => !holdsAllOf(kept, text));
  });
  return lost.length ? lost : undefined;
}

/** The first text, followed by the lines that only the second has. Just the first, if both would not fit. */
export function bothTexts(first: string, second: string): string {
  if (holdsAllOf(first, second)) return first;
  if (holdsAllOf(second, first)) return second;
  const both = `${first.trimEnd()}\n\n${linesOf(second)
    .filter((line) => !first.includes(line))
    .join("\n")}`;
  return textProblem(both, PASSAGE_LIMIT) ? first : both;
}
