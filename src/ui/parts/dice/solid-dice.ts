import type { App } from "../../../state/app.ts";
import type { Layout } from "./dice-canvas.ts";
import { DiceCanvas } from "./dice-canvas.ts";
import { playImpacts } from "./feedback.ts";
/** Brings a felt's dice to life, with their sound. This file and all that it needs are left out of the first load. */
export const startDice = (app: App, element: HTMLElement, layout: Layout): DiceCanvas =>
  new DiceCanvas(element, layout, (impacts) => playImpacts(app, impacts));
