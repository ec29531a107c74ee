import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import "./qr-code.css";

export function QrCode({ link }: { link: string }): JSX.Element {
  const { data, size } = useMemo(() => encode(link, { border: 4, maskPattern: 2 }), [link]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={squares} />
    </svg>
  );
}
