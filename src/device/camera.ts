export type CameraTrouble = "insecure" | "denied" | "missing" | "busy";

const TROUBLES: Record<string, CameraTrouble> = { NotAllowedError: "denied", NotFoundError: "missing" };

/** Browsers default to 640×480, which blurs the squares of a dense QR code together. */
const REAR_CAMERA = { facingMode: "environment", width: 1920, height: 1080 };

/** Shows the rear camera in `video`. Returns what turns it off, even while the player is still being asked. */
export function startCamera(video: HTMLVideoElement, onTrouble: (trouble: CameraTrouble) => void): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function start(): Promise<void> {
    const stream = await navigator.mediaDevices.getUserMedia({ video: REAR_CAMERA });
    const track = stream.getTracks()[0] as MediaStreamTrack;
    if (signal.aborted) return track.stop();
    signal.onabort = () => track.stop();
    track.onended = () => onTrouble("busy");
    video.srcObject = stream;
  }
  start().catch(({ name }: Error) => {
    if (!signal.aborted) onTrouble(isSecureContext ? (TROUBLES[name] ?? "busy") : "insecure");
  });
  return () => stopping.abort();
}

/** The square in the middle of the picture, which is what a square viewfinder shows. */
export function middleOf(video: HTMLVideoElement, canvas: HTMLCanvasElement): ImageData {
  const side = Math.min(video.videoWidth, video.videoHeight);
  canvas.width = canvas.height = side;
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(video, (side - video.videoWidth) / 2, (side - video.videoHeight) / 2);
  return context.getImageData(0, 0, side, side);
}
