import type { JSX } from "preact";
import { isUpdateWaiting, lookForUpdate } from "../../device/updates.ts";
import type { App } from "../../state/app.ts";
import { setDamagedAside } from "../../state/backups.ts";
import { explain, TROUBLE_MESSAGES } from "../../state/explain.ts";
import { openCampaign } from "../../state/library.ts";
import { Button } from "../kit/button.tsx";
import { toast } from "../kit/toast.tsx";
import { plural } from "../kit/words.ts";
import { downloadStoredData, ExportButton } from "../parts/transfer/export.tsx";
import { useApp } from "../parts/use-app.ts";
import { Notice } from "./notice.tsx";

const setAside = (app: App): Promise<void> =>
  setDamagedAside(app).then(
    () => toast("Set aside. Every backup still carries the damaged records."),
    (error) => toast(explain(error)),
  );

async function findUpdate(): Promise<void> {
  await lookForUpdate();
  if (!isUpdateWaiting.value) toast("Looking for an update. It needs a connection.");
}

export function StorageNotice(): JSX.Element | null {
  const app = useApp();
  const { troubles } = app;
  const trouble = troubles.reading.value ?? troubles.saving.value;
  const damaged = troubles.damagedRecords.value;
  const fate = troubles.isAtRisk.value
    ? ", and last only while this page is open."
    : " yet. They are kept aside until they can be.";
  const unsaved = troubles.waitingChanges.value ? ` Your latest changes are not saved${fate}` : "";
  if (damaged && (!trouble || trouble === "damaged")) {
    return (
      <Notice
        text={`${plural(damaged, "saved record is", "saved records are")} damaged and cannot be shown. Nothing has been overwritten.${unsaved}`}
      >
        <ExportButton label="Download the data" />
        <Button onClick={() => setAside(app)}>Set it aside</Button>
      </Notice>
    );
  }
  if (!trouble) return null;
  const hidden = troubles.reading.value ? " What is saved may not be shown, but is untouched." : "";
  return (
    <Notice
      text={
        TROUBLE_MESSAGES[trouble] +
        hidden +
        (unsaved || (trouble === "format" ? " You can play, but nothing will be saved." : " You can still play."))
      }
    >
      {trouble === "format" ? (
        <>
          <Button onClick={() => downloadStoredData(app)}>Download the data</Button>
          <Button onClick={findUpdate}>Find update</Button>
        </>
      ) : (
        <Button onClick={troubles.retry}>Try again</Button>
      )}
      {unsaved && <ExportButton label="Save a copy" />}
    </Notice>
  );
}

export function StandInNotice(): JSX.Element | null {
  const app = useApp();
  const { playedMeanwhile } = app.campaign;
  const standIn = playedMeanwhile.value;
  if (!standIn) return null;
  function dismiss(): void {
    playedMeanwhile.value = undefined;
  }
  return (
    <Notice text="Your saved campaign is back. What you played meanwhile is kept as a campaign of its own.">
      <Button onClick={() => openCampaign(app, standIn).then(dismiss)}>Open that one</Button>
      <Button class="quiet" onClick={dismiss}>
        Stay here
      </Button>
    </Notice>
  );
}
