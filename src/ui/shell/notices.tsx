import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { acceptUpdate, isUpdateWaiting, lookForUpdate } from "../../device/updates.ts";
import { playedMeanwhile } from "../../storage/current.ts";
import { openCampaign } from "../../storage/library.ts";
import { setAsideDamaged } from "../../storage/rescue.ts";
import { catchUp, damagedKeys, queue, readTrouble, saveTrouble, troubleOf } from "../../storage/session.ts";
import { Button } from "../controls/button.tsx";
import { toast } from "../controls/toast.tsx";
import { downloadStoredData, ExportButton } from "../settings/export.tsx";
import { plural } from "../words.ts";
import { TROUBLES } from "./troubles.ts";
import "./notices.css";

const isUpdatePutOff = signal(false);

const Notice = ({ text, children }: { text: string; children: ComponentChildren }): JSX.Element => (
  <div class="notice">
    <p role="alert">{text}</p>
    <div class="row">{children}</div>
  </div>
);

const setAside = (): Promise<void> =>
  setAsideDamaged().then(
    () => toast("Set aside. Every backup still carries the damaged records."),
    (error) => toast(TROUBLES[troubleOf(error)]),
  );

async function update(): Promise<void> {
  // Waits for any save in flight, and gives the queue a last try.
  await catchUp();
  if (queue.value.length && saveTrouble.value !== "format")
    toast("Some changes are not saved yet. Export a backup, then reload.");
  else acceptUpdate();
}

function StorageNotice(): JSX.Element | null {
  const trouble = readTrouble.value ?? saveTrouble.value;
  const damaged = damagedKeys.value.length;
  const unsaved = queue.value.length
    ? " Your latest changes are not saved, and last only while this page is open."
    : "";
  if (damaged && (!trouble || trouble === "damaged")) {
    return (
      <Notice
        text={`${plural(damaged, "saved record is", "saved records are")} damaged and cannot be shown. Nothing has been overwritten.${unsaved}`}
      >
        <ExportButton label="Download the data" />
        <Button onClick={setAside}>Set it aside</Button>
      </Notice>
    );
  }
  if (!trouble) return null;
  const hidden = readTrouble.value ? " What is saved may not be shown, but is untouched." : "";
  return (
    <Notice text={TROUBLES[trouble] + hidden + (unsaved || " You can play, but nothing will be saved.")}>
      {trouble === "format" ? (
        <>
          <Button onClick={downloadStoredData}>Download the data</Button>
          <Button
            onClick={() =>
              lookForUpdate().then(
                () => isUpdateWaiting.value || toast("Looking for an update. It needs a connection."),
              )
            }
          >
            Find update
          </Button>
        </>
      ) : (
        <Button onClick={catchUp}>Try again</Button>
      )}
      {unsaved && <ExportButton label="Save a copy" />}
    </Notice>
  );
}

function StandInNotice({ campaign }: { campaign: string }): JSX.Element {
  function dismiss(): void {
    playedMeanwhile.value = undefined;
  }
  return (
    <Notice text="Your saved campaign is back. What you played meanwhile is kept as a campaign of its own.">
      <Button onClick={() => openCampaign(campaign).then(dismiss)}>Open that one</Button>
      <Button class="quiet" onClick={dismiss}>
        Stay here
      </Button>
    </Notice>
  );
}

export const Notices = (): JSX.Element => (
  <>
    <StorageNotice />
    {playedMeanwhile.value && <StandInNotice campaign={playedMeanwhile.value} />}
    {isUpdateWaiting.value && (!isUpdatePutOff.value || readTrouble.value === "format") && (
      <Notice text="An update is ready.">
        <Button onClick={update}>Update now</Button>
        <Button
          class="quiet"
          onClick={() => {
            isUpdatePutOff.value = true;
          }}
        >
          Later
        </Button>
      </Notice>
    )}
  </>
);
