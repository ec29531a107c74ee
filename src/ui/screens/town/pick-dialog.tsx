import type { JSX } from "preact";
import { LINE_LIMIT } from "../../../campaign/limits.ts";
import { textProblem } from "../../../campaign/text-checks.ts";
import type { TownTable } from "../../../small-towns/terms.ts";
import { isAmong } from "../../../small-towns/town.ts";
import { titled } from "../../../small-towns/town-names.ts";
import { TOWN_ENTRIES } from "../../../small-towns/town-tables.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { DraftField } from "../../parts/draft-field.tsx";
import { useApp } from "../../parts/use-app.ts";
import { useDraft } from "../../parts/use-draft.ts";
import { entriesOf, namesInUse, rollEntry } from "./rolling.ts";

/** Fills the entry with this id, or adds it. */
export function PickDialog({ table, id }: { table: TownTable; id: string }): JSX.Element {
  const app = useApp();
  const [own = "", setOwn] = useDraft(`town/${table}`);
  const put = (name: string): Promise<boolean> =>
    closeAfter(
      app.campaign.act({ type: "putTownEntry", entry: titled({ id, table, name, dice: [] }, namesInUse(app)) }),
    );
  const putOwn = async (): Promise<unknown> => (await put(own)) && setOwn(undefined);
  const actions = (
    <Button class="primary" icon="die" onClick={() => closeAfter(rollEntry(app, table, id))}>
      Roll one
    </Button>
  );
  return (
    <Dialog title={table} actions={actions}>
      <div class="stack options">
        {TOWN_ENTRIES[table].map(([name, description]) => {
          const isTaken = isAmong(entriesOf(app), { table, name });
          return (
            <Button key={name} class="option" hint={description} disabled={isTaken} onClick={() => put(name)}>
              {name}
              {isTaken && " (in town)"}
            </Button>
          );
        })}
      </div>
      <DraftField label="Or one of your own" value={own} onInput={setOwn} onEnter={putOwn} />
      <Button disabled={!!textProblem(own, LINE_LIMIT, true)} onClick={putOwn}>
        Use my own
      </Button>
    </Dialog>
  );
}
