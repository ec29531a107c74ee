import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { newQrWorker } from "./qr-reader.ts";
import "./qr-code.css";

/** Its square is kept for it while it is worked out. */
export function QrCode({ link }: { link: string }): JSX.Element {
  const [drawn, setDrawn] = useState<{ link: string; rows?: boolean[][] }>();
  useLayoutEffect(() => {
    const worker = newQrWorker();
    worker.onmessage = ({ data: rows }) => setDrawn({ link, rows });
    worker.onerror = () => setDrawn({ link });
    worker.postMessage(link);
    return () => worker.terminate();
  }, [link]);
  if (drawn?.link !== link) return <div class="qr" />;
  const { rows } = drawn;
  if (!rows) return <p class="aside">The QR code did not load. Send the link instead.</p>;
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label="QR code of the link">
      <path d={squares} />
    </svg>
  );
}
