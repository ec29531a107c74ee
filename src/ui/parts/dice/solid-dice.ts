import type { App } from "../../../state/app.ts";
import type { Layout } from "./dice-canvas.ts";
import { DiceCanvas } from "./dice-canvas.ts";
import { playImpacts } from "./feedback.ts";
import type { FlickHandlers } from "./flick.ts";
import { watchFlicks } from "./flick.ts";
/** Brings a felt's dice to life, with their sound. This file and all that it needs are left out of the first load. */
export function startDice(
  app: App,
  element: HTMLElement,
  layout: Layout,
  flick: () => FlickHandlers | undefined,
): DiceCanvas {
  const dice = new DiceCanvas(element, layout, (impacts) => playImpacts(app, impacts));
  watchFlicks(element.closest(".felt") as HTMLElement, dice, flick);
  return dice;
}
