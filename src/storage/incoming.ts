import { demand } from "../campaign/change.ts";
import { readText } from "../device/files.ts";
import { type Backup, backupFrom } from "./backup.ts";
import { MAX_FILE_BYTES, unseal } from "./envelope.ts";
import { isParcel, type Parcel, parcelFrom } from "./parcel.ts";

export type Incoming = { backup: Backup } | { parcel: Parcel };

export function incomingFrom(text: string): Incoming {
  const json = unseal(text, "file");
  return isParcel(json) ? { parcel: parcelFrom(json, "file") } : { backup: backupFrom(json) };
}

/** Goes by what a file holds, never by its name. */
export async function openFile(file: Blob): Promise<Incoming> {
  demand(file.size <= MAX_FILE_BYTES, "That file is too large: Porchlight opens files up to 256 MB.");
  return incomingFrom(await readText(file));
}
