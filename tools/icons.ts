import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./browser.ts";

/** Launchers cut their own shape from these two, so they fill the square and keep the lamp clear of its edge. */
const fullBleed = (svg: string, margin: number): string =>
  svg
    .replace('viewBox="0 0 96 96"', `viewBox="${-margin} ${-margin} ${96 + 2 * margin} ${96 + 2 * margin}"`)
    .replace('width="96" height="96" rx="21"', 'x="-9" y="-9" width="114" height="114"');

const browser = await chromium.launch(chromiumOptions());
const svg = readFileSync("public/icon.svg", "utf8");
const icons: [name: string, size: number, drawing: string][] = [
  ["icon-192", 192, svg],
  ["icon-512", 512, svg],
  ["icon-maskable-512", 512, fullBleed(svg, 6)],
  ["apple-touch-icon", 180, fullBleed(svg, 0)],
];
for (const [name, size, drawing] of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${drawing}`);
  await page.screenshot({ path: `public/${name}.png`, omitBackground: true });
  await page.close();
}
await browser.close();
