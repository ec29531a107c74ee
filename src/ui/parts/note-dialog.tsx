import type { JSX } from "preact";
import { PASSAGE_LIMIT } from "../../campaign/limits.ts";
import { textProblem } from "../../campaign/text-checks.ts";
import { Button } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { closeAfter } from "../kit/dialog-stack.tsx";
import { route } from "../kit/route.ts";
import { toast } from "../kit/toast.tsx";
import { DraftField } from "./draft-field.tsx";
import { useApp } from "./use-app.ts";
import { useDraft } from "./use-draft.ts";

export const isUnfitNote = (text: string): boolean => !!textProblem(text, PASSAGE_LIMIT, true);

/** `who` is the id of the sheet that the note is about. What is typed waits as a draft until it is added. */
export function NoteDialog({ who }: { who?: string }): JSX.Element {
  const { campaign, seats } = useApp();
  const [text = "", setText] = useDraft("note");
  async function add(): Promise<void> {
    if (!(await closeAfter(campaign.act({ type: "addNote", text, sheets: who ? [who] : [] })))) return;
    setText(undefined);
    if (route.peek()[0] !== "log") toast("Noted in the log.");
  }
  const actions = (
    <Button class="primary" disabled={isUnfitNote(text)} onClick={add}>
      Add to the log
    </Button>
  );
  return (
    <Dialog title="What happened?" actions={actions}>
      <DraftField label="Note" limit={PASSAGE_LIMIT} value={text} focused onInput={setText} />
      {campaign.snapshot.value.bookkeeping.isLive && (
        <p class="aside">{seats.plays.value ? "Everyone at the table will see it." : "It stays on this phone."}</p>
      )}
    </Dialog>
  );
}
