import type { JSX } from "preact";
import { canDownload, canShareFiles } from "../../../device/files.ts";
import { checkProtection, isProtected } from "../../../device/persistence.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { dateOf, timeOf } from "../../kit/dates.ts";
import { Panel } from "../../kit/screen.tsx";
import { shareFile } from "../../kit/send-file.tsx";
import { toast } from "../../kit/toast.tsx";
import { ExportButton, exportBackup } from "../../parts/transfer/export.tsx";
import { ImportButton } from "../../parts/transfer/import.tsx";
import { useApp } from "../../parts/use-app.ts";

async function askForProtection(): Promise<void> {
  await checkProtection(true);
  if (!isProtected.value) toast("The browser said no. Installing Porchlight usually changes its mind.");
}

function backupStatus({ prefs }: App): string {
  const { backedUpAt, restoredFrom } = prefs.value;
  if (backedUpAt !== undefined)
    return `Last backed up ${dateOf(backedUpAt)}, ${timeOf(backedUpAt)}, if you kept the file.`;
  return restoredFrom === undefined ? "Never backed up." : `Restored from a backup of ${dateOf(restoredFrom)}.`;
}

export function Safety(): JSX.Element {
  const app = useApp();

  return (
    <Panel title="Your data">
      <p>
        <b class={isProtected.value ? "success" : "partial-success"}>
          {isProtected.value ? "Protected." : "Not protected."}
        </b>{" "}
        {isProtected.value
          ? "The browser will not clear it by itself."
          : "The browser may clear it if space runs low, or if you stay away for a while."}
      </p>
      {!isProtected.value && <Button onClick={askForProtection}>Ask the browser to protect it</Button>}
      <p>
        {backupStatus(app)} <span class="aside">Everything stays on this phone. Phones do not sync.</span>
      </p>
      <div class="chips">
        <ExportButton primary />
        {canShareFiles() && canDownload() && (
          <Button icon="share" onClick={() => exportBackup(app, shareFile)}>
            Share a backup
          </Button>
        )}
      </div>
      <ImportButton label="Import backup" />
    </Panel>
  );
}
