import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { saveJson, type shareJson } from "../../device/files.ts";
import { rawBackupText, readBackup } from "../../storage/backup.ts";
import { setPrefs } from "../../storage/current.ts";
import { seal } from "../../storage/envelope.ts";
import { readDamaged } from "../../storage/rescue.ts";
import { query, queue, readTrouble } from "../../storage/session.ts";
import { Button } from "../controls/button.tsx";
import { toast } from "../controls/toast.tsx";
import { isoDateOf } from "../dates.ts";

const isExporting = signal(false);

const stemFor = (what: string): string => `porchlight-${what}-${isoDateOf(Date.now())}`;

export async function exportBackup(send: typeof saveJson | typeof shareJson): Promise<void> {
  isExporting.value = true;
  try {
    const now = Date.now();
    // If storage cannot be read at all, the file is marked as partial below.
    const damaged = await readDamaged().catch(() => []);
    const backup = await query(readBackup(now, damaged));
    const isPartial = !!readTrouble.value;
    if ((await send(stemFor(isPartial ? "partial" : "backup"), seal(backup))) === false) return;
    toast(isPartial ? "Storage cannot be read, so that file holds only what Porchlight has open." : "Backup made.");
    if (!isPartial && !queue.value.length) await setPrefs({ backedUpAt: now });
  } catch {
    toast("The backup could not be made. Nothing was changed.");
  } finally {
    isExporting.value = false;
  }
}

export const downloadStoredData = (): Promise<void> =>
  rawBackupText(Date.now()).then(
    (text) => saveJson(stemFor("stored-data"), text),
    () => toast("The browser would not hand over the stored data."),
  );

export const ExportButton = ({
  label = "Export backup",
  primary,
}: {
  label?: string;
  primary?: boolean;
}): JSX.Element => (
  <Button class={primary ? "primary" : ""} off={isExporting.value} onClick={() => exportBackup(saveJson)}>
    {isExporting.value ? "Gathering everything…" : label}
  </Button>
);
