import { download, fileStem, share } from "../../device/files.ts";
import { toast } from "./toast.tsx";

export async function copyText(title: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied. Paste it wherever you like.");
  } catch {
    // Over plain http there is no clipboard.
    download(`${fileStem(title)}.txt`, text, "text/plain");
  }
}

/** Through the share sheet on a phone, and the clipboard elsewhere. */
export const sendText = (title: string, text: string): Promise<unknown> =>
  "share" in navigator ? share({ title, text }).catch(() => copyText(title, text)) : copyText(title, text);
