import { middleOf } from "../../../device/camera.ts";

/** Quick enough to feel instant, and easy on the battery. */
const REST_MS = 100;

export const newQrWorker = (): Worker => new Worker(new URL("./qr.worker.ts", import.meta.url));

/** Calls `onCode` once for each code that a playing video shows, however long it stays. Returns what stops it. */
export function readCodes(video: HTMLVideoElement, onCode: (text: string) => unknown, onError: () => void): () => void {
  const worker = newQrWorker();
  const canvas = document.createElement("canvas");
  let latest = "";
  let resting: ReturnType<typeof setTimeout> | undefined;
  function look(): void {
    const picture = middleOf(video, canvas);
    worker.postMessage(picture, [picture.data.buffer]);
  }
  worker.onerror = onError;
  worker.onmessage = ({ data: text }: MessageEvent<string>) => {
    resting = setTimeout(look, REST_MS);
    if (!text || text === latest) return;
    latest = text;
    onCode(text);
  };
  look();
  return () => {
    clearTimeout(resting);
    worker.terminate();
  };
}
