/** In m/s², gravity aside. Passing a phone across the table stays well under it. */
const JOLT = 18;
const JOLTS_IN_A_SHAKE = 3;
const SHAKE_MS = 600;
/** The hand must be this still, this long, before another shake counts. */
const REST_MS = 700;

/** Must run inside a tap, which is the only place where iOS asks. */
export async function allowMotion(): Promise<boolean> {
  const motion = globalThis.DeviceMotionEvent as unknown as { requestPermission?(): Promise<string> } | undefined;
  return !!motion && ((await motion.requestPermission?.().catch(() => "denied")) ?? "granted") === "granted";
}

/** `onJolt` hears each jolt that may be the start of a shake. */
export function onShake(listener: (event: Event) => unknown, onJolt: () => unknown): () => void {
  let jolts: number[] = [];
  let restUntil = 0;
  function feel(event: DeviceMotionEvent): void {
    const { acceleration, timeStamp } = event;
    if (Math.hypot(acceleration?.x ?? 0, acceleration?.y ?? 0, acceleration?.z ?? 0) < JOLT) return;
    const resting = timeStamp < restUntil;
    jolts = resting ? [] : [...jolts.filter((time) => timeStamp - time < SHAKE_MS), timeStamp];
    const shaken = jolts.length >= JOLTS_IN_A_SHAKE;
    if (resting || shaken) restUntil = timeStamp + REST_MS;
    if (shaken) listener(event);
    else if (!resting) onJolt();
  }
  addEventListener("devicemotion", feel);
  return () => removeEventListener("devicemotion", feel);
}
