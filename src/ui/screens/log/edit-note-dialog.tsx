import type { JSX } from "preact";
import type { CampaignAction } from "../../../campaign/actions.ts";
import { PASSAGE_LIMIT } from "../../../campaign/limits.ts";
import type { NumberedEntry } from "../../../state/log.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { DraftField } from "../../parts/draft-field.tsx";
import { isUnfitNote } from "../../parts/note-dialog.tsx";
import { useApp } from "../../parts/use-app.ts";
import { useDraft } from "../../parts/use-draft.ts";

export function EditNoteDialog({ note }: { note: NumberedEntry }): JSX.Element {
  const { campaign } = useApp();
  const { number, at, undone } = note;
  // An import numbers the log afresh, so the draft goes by the note's time.
  const [text = note.text, setText] = useDraft(`note/${at}`);
  async function finish(action: CampaignAction): Promise<void> {
    if (await closeAfter(campaign.act(action))) setText(undefined);
  }
  const actions = (
    <>
      <Button class="danger" onClick={() => finish({ type: "deleteNote", number })}>
        Delete the note
      </Button>
      <Button class="primary" disabled={isUnfitNote(text)} onClick={() => finish({ type: "editNote", number, text })}>
        {undone ? "Put it back" : "Save the note"}
      </Button>
    </>
  );
  return (
    <Dialog title="Your note" actions={actions}>
      <DraftField label="Note" limit={PASSAGE_LIMIT} value={text} focused onInput={setText} />
    </Dialog>
  );
}
