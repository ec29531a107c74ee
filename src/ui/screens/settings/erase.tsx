import type { JSX } from "preact";
import type { App } from "../../../state/app.ts";
import { eraseEverything } from "../../../state/backups.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialog, openDialog } from "../../kit/dialog-stack.tsx";
import { go } from "../../kit/route.ts";
import { toast } from "../../kit/toast.tsx";
import { ExportButton } from "../../parts/transfer/export.tsx";
import { useApp } from "../../parts/use-app.ts";

async function erase(app: App): Promise<void> {
  try {
    await eraseEverything(app);
    go("");
    toast("Everything has been erased.");
  } catch {
    toast("The browser would not erase the data. Nothing was changed.");
  }
}

function EraseDialog(): JSX.Element {
  const app = useApp();
  return (
    <Dialog title="Erase everything?" actions={<Button onClick={closeDialog}>Keep my data</Button>}>
      <p>
        Every campaign, character, log and solo game on this phone will be gone, with Recently deleted. Undo cannot
        bring them back.
      </p>
      <ExportButton label="Back up first" />
      <Button class="danger" onClick={() => erase(app)}>
        Yes, erase it all
      </Button>
    </Dialog>
  );
}

export const EraseButton = (): JSX.Element => (
  <Button class="danger" onClick={() => openDialog(<EraseDialog />)}>
    Erase everything
  </Button>
);
