import { isInstalled, isIos } from "./install.ts";

/** Long enough for a slow phone to finish saving the download. */
const DOWNLOAD_MS = 60_000;

/** A page never learns whether a download was kept. */
export function download(name: string, contents: BlobPart): void {
  // A browser would add an ending of its own to a name that does not match the type.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Chrome refuses to share a `.json` or `.md` file, so shared files are `.txt`. */
export const shareableFile = (name: string, contents: BlobPart): File =>
  new File([contents], name.replace(/\.\w+$/, ".txt"), { type: "text/plain" });

export const canShareFiles = (): boolean => !!navigator.canShare?.({ files: [shareableFile("test.txt", "")] });

/** In an installed iOS app, a download saves nothing. */
export const canDownload = (): boolean => !(isInstalled.peek() && isIos() && canShareFiles());

/** False if the player closed the share sheet. */
export const share = (data: ShareData): Promise<boolean> =>
  navigator.share(data).then(
    () => true,
    (error: DOMException) => (error.name === "AbortError" ? false : Promise.reject(error)),
  );

export const fileStem = (words: string): string =>
  [...(words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["porchlight"]).join("-")].slice(0, 60).join("");
