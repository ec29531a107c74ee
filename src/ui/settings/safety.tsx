import type { JSX } from "preact";
import { canShareFiles } from "../../device/files.ts";
import { checkProtection, isProtected } from "../../device/persistence.ts";
import { current, prefs, setPrefs } from "../../storage/current.ts";
import { eraseEverything } from "../../storage/session.ts";
import { solo } from "../../storage/solo.ts";
import { Button } from "../controls/button.tsx";
import { closeDialog, Dialog, openDialog } from "../controls/dialog.tsx";
import { Panel } from "../controls/screen.tsx";
import { toast } from "../controls/toast.tsx";
import { dateOf, timeOf } from "../dates.ts";
import { go } from "../shell/route.ts";
import { party } from "../tray/setup.ts";
import { ExportButton, exportBackup, shareJson } from "./export.tsx";
import { ImportButton } from "./import.tsx";

const WEEK = 7 * 24 * 60 * 60 * 1000;

export function needsBackup(): boolean {
  const { backedUpAt = 0, remindedAt = 0 } = prefs.value;
  const { parts, head } = current.value;
  const changes = [
    (party.value.length > 0 || parts.town) && head.changedAt,
    solo.value?.head.logged && solo.value.head.changedAt,
  ];
  const isAtRisk = isProtected.value === false && changes.some((changedAt) => changedAt && changedAt > backedUpAt);
  return isAtRisk && Date.now() - Math.max(backedUpAt, remindedAt) > WEEK;
}

export const BackupReminder = (): JSX.Element | null =>
  needsBackup() ? (
    <Panel>
      <p class="aside">
        A browser may clear a site’s data by itself. <a href="#/more">Installing Porchlight</a> helps, and a backup
        makes sure.
      </p>
      <div class="chips">
        <ExportButton label="Back up now" />
        <Button class="quiet" onClick={() => setPrefs({ remindedAt: Date.now() })}>
          Not this week
        </Button>
      </div>
    </Panel>
  ) : null;

async function askForProtection(): Promise<void> {
  await checkProtection(true);
  if (!isProtected.value) toast("The browser said no. Installing Porchlight usually changes its mind.");
}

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

export function Safety(): JSX.Element {
  const { backedUpAt } = prefs.value;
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
        {backedUpAt ? `Last backed up ${dateOf(backedUpAt)}, ${timeOf(backedUpAt)}.` : "Never backed up."}{" "}
        <span class="aside">Everything stays on this phone. Phones do not sync.</span>
      </p>
      <div class="chips">
        <ExportButton primary />
        {canShareFiles() && (
          <Button icon="share" onClick={() => exportBackup(shareJson)}>
            Share a backup
          </Button>
        )}
      </div>
      <ImportButton label="Import backup" />
    </Panel>
  );
}
