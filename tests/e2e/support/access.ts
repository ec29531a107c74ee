import axe from "axe-core";
import { SAMPLE } from "./fixtures.ts";

/** A name, a width, a height and a text size. */
export const SIZES = [
  ["320 px", 320, 568, "100%"],
  ["landscape", 740, 360, "100%"],
  ["a tablet", 820, 1180, "100%"],
  ["a desktop", 1440, 900, "100%"],
  ["200% text", 360, 640, "200%"],
];

export const CROWDED = SAMPLE.replaceAll("Maya", "Wolfeschlegelsteinhausenbergerdorff-Featherstonehaugh")
  .replaceAll("Sheriff Ott", "الشريف عبد الرحمن بن محمد الأندلسي")
  .replaceAll('"Dev"', '"長谷川・アレクサンドリア・真矢"')
  .replaceAll("Sneaking", "Sneaking about after everyone has gone to bed");

/** What sticks out sideways, or out of a box that clips it, with no way to scroll to it. */
export function cutOff() {
  const scope = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
  return [...scope.querySelectorAll("button, a, input, textarea, select, p, h1, h2, h3, strong, .die")].flatMap(
    (element) => {
      if (!element.checkVisibility({ contentVisibilityAuto: true }) || element.closest(".unseen, .data-table, .recent"))
        return [];
      const box = element.getBoundingClientRect();
      const frame = element.closest(".felt, .county")?.getBoundingClientRect();
      const spills =
        box.left < -1 ||
        box.right > innerWidth + 1 ||
        (frame && (box.top < frame.top || box.bottom > frame.bottom + 1));
      return spills ? element.outerHTML.slice(0, 120) : [];
    },
  );
}

export async function violationsOn({ page }) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    axe.run({ preload: false, rules: { "target-size": { enabled: true } } }),
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 140)}`));
}
