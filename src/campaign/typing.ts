import type { CampaignChange, Words } from "./campaign-state.ts";
import { PASSAGE_LIMIT } from "./limits.ts";
import { bothTexts } from "./words.ts";
/** What a field holds after a key press. */
export interface Typing {
  text: string;
  /** The same until the field is left, which makes the typing one undo step. */
  edit: string;
  /** The stored text that it was typed over. */
  was?: string;
}

interface Field extends Omit<Words, "text"> {
  stored: string;
  limit: number;
}

/**
 * The change that `write` makes with the typed text. Typing can wait to be saved, and if the field has been changed
 * elsewhere meanwhile, that newer text stays: a passage takes both, and otherwise the log keeps the late words.
 */
export function typedInto(
  { stored, limit, ...field }: Field,
  { text, edit, was }: Typing,
  write: (text: string) => CampaignChange,
): CampaignChange {
  const isLate = was !== undefined && stored.trim() !== was.trim() && !text.includes(stored.trim());
  if (!isLate) return { ...write(text), edit };
  const both = limit === PASSAGE_LIMIT ? bothTexts(stored, text) : stored;
  const changedElsewhere = `“${field.label}” was also changed elsewhere.`;
  if (both !== stored || stored.includes(text)) return { ...write(both), remark: `${changedElsewhere} Both are kept.` };
  const label = `Kept a late edit to “${field.label}”`;
  return {
    parts: {},
    label,
    entry: { text: label, sheets: [], replaced: [{ ...field, text }] },
    remark: `${changedElsewhere} What you typed here is in the log.`,
  };
}
