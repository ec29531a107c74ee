import type { JSX } from "preact";
import { PASSAGE_LIMIT } from "../../../campaign/limits.ts";
import type { EntryField } from "../../../campaign/town-words.ts";
import type { Typing } from "../../../campaign/typing.ts";
import { titled } from "../../../small-towns/town-names.ts";
import { describeEntry } from "../../../small-towns/town-tables.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter, closeDialog, openDialog } from "../../kit/dialog-stack.tsx";
import { TextField } from "../../parts/text-field.tsx";
import { useApp } from "../../parts/use-app.ts";
import { PickDialog } from "./pick-dialog.tsx";
import { entriesOf, namesInUse } from "./rolling.ts";

export function EntryDialog({ id }: { id: string }): JSX.Element {
  const app = useApp();
  const { campaign } = app;
  const entry = entriesOf(app).find((other) => other.id === id);
  if (!entry) return <Dialog title="Gone">That entry is no longer in the town.</Dialog>;
  const description = describeEntry(entry.table, entry.name);
  const writing = (field: EntryField) => ({
    value: entry[field] ?? "",
    draft: `town/${id}/${field}`,
    onSave: (typing: Typing) => campaign.act({ type: "writeTownEntry", entry: id, field, ...typing }),
  });
  const rename = (): Promise<boolean> =>
    campaign.act({ type: "suggestEntryTitle", entry: id, title: titled(entry, namesInUse(app)).title ?? entry.name });
  const actions = (
    <>
      <Button class="danger" onClick={() => closeAfter(campaign.act({ type: "removeTownEntry", entry: id }))}>
        Remove
      </Button>
      <Button onClick={() => openDialog(<PickDialog table={entry.table} id={id} />)}>Pick another</Button>
      <Button class="primary" onClick={closeDialog}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={entry.name} actions={actions}>
      {description && <p class="aside">{description}</p>}
      <div class="row entry-title">
        <TextField label="Name" {...writing("title")} />
        {description && entry.table !== "The Unknown" && (
          <Button icon="again" label="Suggest another name" onClick={rename} repeats />
        )}
      </div>
      <TextField label="Notes, for the GM alone" limit={PASSAGE_LIMIT} {...writing("notes")} />
      <TextField label="What its Fear does" limit={PASSAGE_LIMIT} {...writing("fearEffect")} />
      <p class="aside">Once the players know this entry, its Fear can be chosen when they face fear.</p>
    </Dialog>
  );
}
