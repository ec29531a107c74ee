import { fileStem, share } from "../../device/files.ts";
import { saveFile } from "./send-file.tsx";
import { toast } from "./toast.tsx";

export async function copyText(title: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied. Paste it wherever you like.");
  } catch {
    // Over plain http there is no clipboard.
    await saveFile(`${fileStem(title)}.txt`, text);
  }
}

/** Through the share sheet on a phone, and the clipboard elsewhere. */
export const sendText = (title: string, text: string): Promise<unknown> =>
  "share" in navigator ? share({ title, text }).catch(() => copyText(title, text)) : copyText(title, text);
