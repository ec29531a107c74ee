import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import encodeQR from "qr";
import "./qr-code.css";

export function QrCode({ link }: { link: string }): JSX.Element {
  const rows = useMemo(() => encodeQR(link, "raw", { border: 4, ecc: "low" }), [link]);
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${rows.length} ${rows.length}`} role="img" aria-label="QR code of the link">
      <path d={squares} />
    </svg>
  );
}
