import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { App } from "../../../state/app.ts";
import { makeBackup, makeRawBackup } from "../../../state/backups.ts";
import { Button } from "../../kit/button.tsx";
import { isoDateOf } from "../../kit/dates.ts";
import type { Delivery } from "../../kit/send-file.tsx";
import { saveFile } from "../../kit/send-file.tsx";
import { toast } from "../../kit/toast.tsx";
import { useApp } from "../use-app.ts";

const isExporting = signal(false);

const nameFor = (what: string, at: number): string => `porchlight-${what}-${isoDateOf({ at })}.json`;

const DELIVERED: Record<Delivery, string> = {
  shared: "The backup went where you sent it.",
  downloading: "Downloading the backup. Check that the file arrives.",
  "not sent": "The backup was not saved anywhere.",
};

export async function exportBackup(app: App, send: typeof saveFile): Promise<void> {
  isExporting.value = true;
  try {
    const at = app.clock.now();
    const { file, isPartial, isTooLargeToImport } = await makeBackup(app, at);
    const delivery = await send(nameFor(isPartial ? "partial" : "backup", at), file);
    const flaw =
      (isPartial && "Storage cannot be read, so that file holds only what Porchlight has open.") ||
      (isTooLargeToImport && "That file holds everything, but is over 256 MB: too large for Porchlight to import.");
    toast((delivery !== "not sent" && flaw) || DELIVERED[delivery]);
    if (delivery !== "not sent" && !flaw && !app.troubles.waitingChanges.value) await app.setPrefs({ backedUpAt: at });
  } catch {
    toast("The backup could not be made. Nothing was changed.");
  } finally {
    isExporting.value = false;
  }
}

export const downloadStoredData = (app: App): Promise<unknown> =>
  makeRawBackup(app).then(
    (text) => saveFile(nameFor("stored-data", app.clock.now()), text),
    () => toast("The browser would not hand over the stored data."),
  );

export function ExportButton({ label = "Export backup", primary }: { label?: string; primary?: boolean }): JSX.Element {
  const app = useApp();
  return (
    <Button class={primary ? "primary" : ""} disabled={isExporting.value} onClick={() => exportBackup(app, saveFile)}>
      {isExporting.value ? "Gathering everything…" : label}
    </Button>
  );
}
