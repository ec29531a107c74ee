import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type CameraTrouble, startCamera } from "../../../device/camera.ts";
import { readCodes } from "./qr-reader.ts";
import "./viewfinder.css";

export type ScanTrouble = CameraTrouble | "reader";

interface ViewfinderProps {
  onCode(text: string): unknown;
  onTrouble(trouble: ScanTrouble): void;
}

/** The camera is on for as long as this is shown. */
export function Viewfinder({ onCode, onTrouble }: ViewfinderProps): JSX.Element {
  const element = useRef<HTMLVideoElement>(null);
  const [isLive, setLive] = useState(false);
  useLayoutEffect(() => startCamera(element.current as HTMLVideoElement, onTrouble), []);
  useLayoutEffect(() => {
    if (isLive) return readCodes(element.current as HTMLVideoElement, onCode, () => onTrouble("reader"));
  }, [isLive]);
  return (
    <>
      <div class="viewfinder">
        <video
          ref={element}
          aria-label="What the camera sees"
          autoplay
          muted
          playsinline
          onPlaying={() => setLive(true)}
        />
      </div>
      <p class="viewfinder-hint" role="status">
        {isLive ? "Fit the whole code in the square." : "Allow the camera if your phone asks."}
      </p>
    </>
  );
}
