import type { CardField } from "../small-towns/sheet.ts";
import { LINE_FIELDS } from "../small-towns/sheet.ts";
import { demand } from "./change.ts";
import { LINE_LIMIT, PASSAGE_LIMIT, UNITS_PER_CHARACTER } from "./limits.ts";
export const limitOf = (field: CardField | "name"): number =>
  field === "name" || LINE_FIELDS.some((line) => line === field) ? LINE_LIMIT : PASSAGE_LIMIT;

const SEGMENT_SLICE = 1024;

/** Characters as a reader counts them, so that every script gets the same room. */
function characterCount(text: string): number {
  const segmenter = new Intl.Segmenter();
  let count = 0;
  let carried = "";
  // Some engines copy the whole input for every segment, so long text goes in slices.
  for (let start = 0; start < text.length; ) {
    const end = start + SEGMENT_SLICE + Number((text.codePointAt(start + SEGMENT_SLICE - 1) ?? 0) > 0xffff);
    const segments = [...segmenter.segment(carried + text.slice(start, end))];
    carried = segments.pop()?.segment ?? "";
    count += segments.length;
    start = end;
  }
  return count + 1;
}

/** Why the text cannot be saved, if it cannot. */
export function textProblem(text: string, limit: number, required = false): string | undefined {
  if (required && !text.trim()) return "A name is needed.";
  if (text.length <= limit) return;
  const most = `The limit is ${limit.toLocaleString("en")} characters`;
  if (text.length > limit * UNITS_PER_CHARACTER) return `${most}, and this is far longer.`;
  const over = characterCount(text) - limit;
  return over > 0 ? `${most}, and this is ${over.toLocaleString("en")} over.` : undefined;
}

export function validText(text: string, limit: number, required = false): string {
  const problem = textProblem(text, limit, required);
  demand(!problem, problem ?? "");
  return text;
}

export const validName = (name: string): string => validText(name.trim(), LINE_LIMIT, true);
