import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { saveJson, type shareJson } from "../../../device/files.ts";
import type { App } from "../../../state/app.ts";
import { makeBackup, makeRawBackup } from "../../../state/backups.ts";
import { Button } from "../../kit/button.tsx";
import { isoDateOf } from "../../kit/dates.ts";
import { toast } from "../../kit/toast.tsx";
import { useApp } from "../use-app.ts";

const isExporting = signal(false);

const stemFor = (what: string, at: number): string => `porchlight-${what}-${isoDateOf(at)}`;

export async function exportBackup(app: App, send: typeof saveJson | typeof shareJson): Promise<void> {
  isExporting.value = true;
  try {
    const at = app.now();
    const { text, isPartial } = await makeBackup(app, at);
    if ((await send(stemFor(isPartial ? "partial" : "backup", at), text)) === false) return;
    toast(isPartial ? "Storage cannot be read, so that file holds only what Porchlight has open." : "Backup made.");
    if (!isPartial && !app.troubles.waitingChanges.value) await app.setPrefs({ backedUpAt: at });
  } catch {
    toast("The backup could not be made. Nothing was changed.");
  } finally {
    isExporting.value = false;
  }
}

export const downloadStoredData = (app: App): Promise<void> =>
  makeRawBackup(app).then(
    (text) => saveJson(stemFor("stored-data", app.now()), text),
    () => toast("The browser would not hand over the stored data."),
  );

export function ExportButton({ label = "Export backup", primary }: { label?: string; primary?: boolean }): JSX.Element {
  const app = useApp();
  return (
    <Button class={primary ? "primary" : ""} disabled={isExporting.value} onClick={() => exportBackup(app, saveJson)}>
      {isExporting.value ? "Gathering everything…" : label}
    </Button>
  );
}
