import { demand, Refusal } from "../campaign/change.ts";
import type { Backup } from "./backup.ts";
import { backupFrom } from "./backup.ts";
import { demandJsonStart, MAX_FILE_BYTES, unseal } from "./envelope.ts";
import type { SharedItem } from "./shared-item.ts";
import { isSharedItem, sharedItemFrom } from "./shared-item.ts";
export type Incoming = { backup: Backup } | { item: SharedItem };

export async function incomingFrom(text: string): Promise<Incoming> {
  const { json, format } = unseal(text, "file");
  return isSharedItem(json)
    ? { item: sharedItemFrom(json, format, "file") }
    : { backup: await backupFrom(json, format) };
}

/** Unlike `Blob.text`, FileReader honors a UTF-16 byte-order mark. */
const readText = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/** Enough to tell Porchlight's data from a photo or a film. */
const FIRST_BYTES = 4096;

async function demandUngarbled(file: Blob): Promise<void> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isUtf16 = (bytes[0] ?? 0) >= 0xfe;
  try {
    if (!isUtf16) new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(
      "That file was saved in an encoding that garbles some letters. Use the original, or save it as UTF-8.",
    );
  }
}

/** Goes by what a file holds, never by its name. */
export async function openFile(file: Blob): Promise<Incoming> {
  demand(file.size <= MAX_FILE_BYTES, "That file is too large: Porchlight opens files up to 256 MB.");
  demandJsonStart(await readText(file.slice(0, FIRST_BYTES)), "file");
  const text = await readText(file);
  const incoming = await incomingFrom(text);
  // This character stands in for bytes that could not be read, unless a player really pasted one.
  if (text.includes("\uFFFD")) await demandUngarbled(file);
  return incoming;
}
