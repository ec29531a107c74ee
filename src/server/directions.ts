import { styleText } from "node:util";
import encodeQR from "qr";

/** Light modules are the ones drawn, so a terminal with a light theme would otherwise invert the code. */
const qrCode = (url: string): string[] =>
  encodeQR(url, "ascii")
    .trimEnd()
    .split("\n")
    .map((line) => styleText(["whiteBright", "bgBlack"], line));

/** How phones get to the app, given the addresses that they may reach it at. */
export function directions([url, ...others]: string[]): string {
  if (!url) return "This computer is on no network, so phones cannot reach it. Join one, then start again.";
  const alternatives = others.length ? [`If they cannot, try ${others.join(" or ")}`] : [];
  return [`Phones on this network can open ${url}`, ...qrCode(url), ...alternatives].join("\n");
}
