import type { App } from "../../../state/app.ts";
import { FACES_SHOWN } from "./die.tsx";
import type { Flourish } from "./feedback.ts";
import { rattle, wakeSound } from "./feedback.ts";

export interface Direction {
  x: number;
  y: number;
}

const TUMBLE_MS = 340;
/** Between the first die to land and the last. */
const SPREAD_MS = 70;
const FROM_THE_THUMB: Direction = { x: -0.25, y: -1 };

export const isMotionWanted = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;

let thrownToward: Direction | undefined;

/** Only dice thrown by a tap tumble; those brought back by Undo or a reload just lie there. */
export async function throwing(app: App, save: () => Promise<boolean>, direction = FROM_THE_THUMB): Promise<boolean> {
  thrownToward = direction;
  wakeSound(app);
  const saved = await save();
  if (!saved) thrownToward = undefined;
  return saved;
}

/** Plays the throw, if there was one, on the dice inside `felt`. Its `.verdict` waits for them to land. */
export function tumble(app: App, felt: HTMLElement | null, flourish?: Flourish): void {
  const direction = thrownToward;
  thrownToward = undefined;
  if (!direction || !felt) return;
  const dice = felt.querySelectorAll(".die");
  rattle(app, dice.length, flourish);
  if (!isMotionWanted()) return;
  dice.forEach((die, index) => {
    const lag = ((index * 3) % 5) / 4;
    const spin = (index % 2 ? -1 : 1) * (300 + lag * 160);
    const at = (back: number, lift: number, turn: number, tilt: number): string =>
      `translate(${(-direction.x + (lag - 0.5) * 0.5) * back}px,${-direction.y * back}px) scale(${lift}) rotate(${spin * turn}deg) rotateX(${tilt}deg)`;
    const duration = TUMBLE_MS + lag * SPREAD_MS;
    die.animate(
      [
        { transform: at(190, 1.45, 1, 50), easing: "ease-in" },
        { transform: at(34, 0.96, 0.42, -30), offset: 0.32, easing: "ease-out" },
        { transform: at(-12, 1.2, 0.16, 35), offset: 0.54, easing: "ease-in" },
        { transform: at(-7, 0.97, 0.02, -12), offset: 0.74, easing: "ease-out" },
        { transform: at(-2, 1.05, -0.015, 6), offset: 0.87, easing: "ease-in" },
        { transform: at(0, 1, 0, 0) },
      ],
      duration,
    );
    die
      .querySelector("svg")
      ?.animate(
        { transform: [`translateY(${100 / FACES_SHOWN - 100}%)`, "none"] },
        { duration: duration * 0.7, easing: `steps(${FACES_SHOWN - 1})` },
      );
  });
  const landing = { delay: TUMBLE_MS - 80, fill: "backwards" } as const;
  felt
    .querySelector(".verdict")
    ?.animate(
      { opacity: [0, 1], transform: [`scale(${flourish ? 1.35 : 0.92})`, "none"] },
      { ...landing, duration: 130, easing: "ease-out" },
    );
  if (!flourish) return;
  const glow =
    flourish === "triumph"
      ? { opacity: [0.4, 1, 1], transform: ["scale(.6)", "scale(1.7)", "none"] }
      : { opacity: [1, 0.1, 0.9, 0, 0, 1] };
  felt.querySelector(".glow")?.animate(glow, { ...landing, duration: 1100, easing: "ease-out" });
}
