import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LINE_LIMIT } from "../../campaign/limits.ts";
import { textProblem } from "../../campaign/text-checks.ts";
import type { Typing } from "../../campaign/typing.ts";
import { bothTexts } from "../../campaign/words.ts";
import { Button } from "../kit/button.tsx";
import type { FieldProps } from "./draft-field.tsx";
import { DraftField } from "./draft-field.tsx";
import { useApp } from "./use-app.ts";
import { useDraft } from "./use-draft.ts";

interface TextFieldProps extends FieldProps {
  /** The name under which text that cannot be saved is kept. */
  draft: string;
  required?: boolean;
  onSave(typing: Typing): Promise<unknown>;
}

/** One visit to the field. */
interface Edit {
  id: string;
  /** What was stored when it began. */
  original: string;
}

interface Visit {
  edit?: Edit;
  saving: number;
  lastSent?: string;
  /** At a live table, runs until nobody has typed here for a while. */
  pause?: ReturnType<typeof setTimeout>;
  /** What another phone has meanwhile written in the field. */
  theirs?: string;
}

const PAUSE_MS = 3000;

/**
 * Saves as it is typed. While the text cannot be saved, the stored value goes back to what it was before this visit,
 * not to the last piece that happened to fit, and the text is kept as a draft until it is fixed or dropped.
 */
export function TextField({ draft: draftName, onSave, required, ...field }: TextFieldProps): JSX.Element {
  const { newId, campaign } = useApp();
  const { value, limit = LINE_LIMIT } = field;
  const [draft, setDraft] = useDraft(draftName);
  const [typed, setTyped] = useState<string>();
  const visit = useRef<Visit>({ saving: 0 }).current;
  useLayoutEffect(() => {
    if (visit.saving || value.trim() === visit.lastSent?.trim()) return;
    // Two people typing at once each keep their own text, or their letters would be shuffled together.
    if (visit.pause && !campaign.toRedo.peek()) {
      visit.theirs = value;
      awaitPause();
    } else follow();
  }, [value]);
  useLayoutEffect(() => () => void joinTexts(), []);

  /** Undo, another tab or another phone changed it. */
  function follow(): void {
    visit.lastSent = visit.edit = visit.theirs = undefined;
    setTyped(undefined);
  }

  function awaitPause(): void {
    clearTimeout(visit.pause);
    visit.pause = setTimeout(joinTexts, PAUSE_MS);
  }

  /** A passage takes both texts. A line keeps the later, and the log has the other. */
  async function joinTexts(): Promise<void> {
    const { lastSent, theirs } = visit;
    clearTimeout(visit.pause);
    visit.pause = visit.theirs = undefined;
    if (theirs === undefined) return;
    if (lastSent && limit > LINE_LIMIT) await onSave({ text: bothTexts(lastSent, theirs), edit: newId() });
    if (!visit.pause) follow();
  }

  async function save(text: string, edit: Edit): Promise<void> {
    const was = visit.saving ? visit.lastSent : value;
    if (text === was) return;
    const { isLive } = campaign.snapshot.peek().bookkeeping;
    if (isLive) awaitPause();
    visit.lastSent = text;
    visit.saving++;
    await onSave({ text, edit: edit.id, was: isLive ? undefined : was });
    visit.saving--;
  }

  function type(text: string): void {
    visit.edit ??= { id: newId(), original: value };
    const isValid = !textProblem(text, limit, required);
    setTyped(isValid ? text : undefined);
    void save(isValid ? text : visit.edit.original, visit.edit);
    if (!isValid || draft !== undefined) setDraft(isValid ? undefined : text);
  }

  function leave(): void {
    visit.edit = undefined;
    void joinTexts();
    // There are no words in it to keep.
    if (draft?.trim() === "") setDraft(undefined);
  }

  const problem = draft === undefined ? "" : `${textProblem(draft, limit, required) ?? ""} This is not saved yet.`;
  return (
    <DraftField {...field} value={draft ?? typed ?? value} problem={problem} onInput={type} onBlur={leave}>
      {draft?.trim() && (
        <Button class="drop-draft" label={`Drop this draft: ${field.label}`} onClick={() => setDraft(undefined)}>
          Drop this draft
        </Button>
      )}
    </DraftField>
  );
}
