/** Long enough for a slow phone to finish saving the download. */
const DOWNLOAD_MS = 60_000;

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Chrome refuses to share a `.json` file, so shared files are `.txt`. */
const textFile = (stem: string, text: string): File => new File([text], `${stem}.txt`, { type: "text/plain" });

export const canShareFiles = (): boolean => !!navigator.canShare?.({ files: [textFile("test", "")] });

/** False if the player closed the share sheet. */
export const share = (data: ShareData): Promise<boolean> =>
  navigator.share(data).then(
    () => true,
    (error: DOMException) => (error.name === "AbortError" ? false : Promise.reject(error)),
  );

export const fileStem = (words: string): string =>
  [...(words.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["porchlight"]).join("-")].slice(0, 60).join("");

export const saveJson = (stem: string, text: string): void => download(`${stem}.json`, text, "application/json");

/** A large file can take so long to make that the browser no longer lets the tap share it; it is saved instead. */
export const shareJson = (stem: string, text: string): Promise<boolean> =>
  share({ files: [textFile(stem, text)] }).catch(() => {
    saveJson(stem, text);
    return true;
  });
