import type { JSX } from "preact";
import { eraseEverything } from "../../storage/session.ts";
import { Button } from "../controls/button.tsx";
import { closeDialog, Dialog, openDialog } from "../controls/dialog.tsx";
import { toast } from "../controls/toast.tsx";
import { go } from "../shell/route.ts";
import { ExportButton } from "./export.tsx";

async function erase(): Promise<void> {
  try {
    await eraseEverything();
    go("");
    toast("Everything has been erased.");
  } catch {
    toast("The browser would not erase the data. Nothing was changed.");
  }
}

const EraseDialog = (): JSX.Element => (
  <Dialog title="Erase everything?" actions={<Button onClick={closeDialog}>Keep my data</Button>}>
    <p>
      Every campaign, character, log and solo game on this phone will be gone, with Recently deleted. Undo cannot bring
      them back.
    </p>
    <ExportButton label="Back up first" />
    <Button class="danger" onClick={erase}>
      Yes, erase it all
    </Button>
  </Dialog>
);

export const EraseButton = (): JSX.Element => (
  <Button class="danger" onClick={() => openDialog(<EraseDialog />)}>
    Erase everything
  </Button>
);
