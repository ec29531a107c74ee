import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp } from "../use-app.ts";
import type { DiceCanvas, Layout } from "./dice-canvas.ts";
import type { FeltDie } from "./die.tsx";
import { Die, nameOfDie } from "./die.tsx";
import type { FlickHandlers } from "./flick.ts";
import { diceOnScreen } from "./throw-dice.ts";
import "./felt.css";

const LAMP = (
  <>
    <i class="glow" />
    <svg class="lamp" viewBox="0 0 40 56" aria-hidden="true">
      <path d="M12 22h16l-2.5 23h-11z" />
      <path d="M19 0h2v11h3l9 11H7l9-11h3zM11 22h2l2.5 23h9L27 22h2l-2.5 26H22l-2 5-2-5h-4.5z" fill="#070b0c" />
    </svg>
  </>
);

export const Felt = ({ children, ...rest }: JSX.IntrinsicElements["div"] & { class?: string }): JSX.Element => (
  <div {...rest} class={`felt ${rest.class ?? ""}`}>
    {LAMP}
    {children}
  </div>
);

let solidDice: typeof import("./solid-dice.ts") | undefined;

async function loadSolidDice(): Promise<void> {
  // Without it the dice are flat, and still right.
  solidDice = await import("./solid-dice.ts").catch(() => undefined);
}

interface LandingProps extends Layout {
  /** They tumble in whenever `seed` changes, having been saved already. */
  thrown?: boolean;
  /** Given these, the dice can be picked up and flicked. */
  flick?: FlickHandlers;
  onDieTap?(index: number): unknown;
  /** What tapping a die does, such as "Reroll". */
  tapVerb?: string;
}

/** The part of a felt where dice lie. Each is also an element in its place, for a screen reader or a finger. */
export function Landing({ thrown, flick, onDieTap, tapVerb, ...layout }: LandingProps): JSX.Element {
  const app = useApp();
  const element = useRef<HTMLDivElement>(null);
  const [canvas, setCanvas] = useState<DiceCanvas>();
  const latestFlick = useRef(flick);
  latestFlick.current = flick;
  const { dice, seed, waiting } = layout;
  useLayoutEffect(() => {
    let started: DiceCanvas | undefined;
    function start(): void {
      started = element.current
        ? solidDice?.startDice(app, element.current, layout, () => latestFlick.current)
        : undefined;
      if (started) diceOnScreen.current = started;
      setCanvas(started);
    }
    if (solidDice) start();
    else void loadSolidDice().then(start);
    return () => {
      started?.stop();
      if (diceOnScreen.current === started) diceOnScreen.current = undefined;
    };
  }, []);
  useLayoutEffect(() => {
    if (thrown) canvas?.throw({ dice, saved: Promise.resolve(true) });
  }, [canvas, seed]);
  useLayoutEffect(() => canvas?.show(layout), [canvas, JSON.stringify(layout), !onDieTap]);

  function standIn(die: FeltDie, index: number): JSX.Element {
    const name = nameOfDie(die) + (die.dimmed ? ", dropped" : "");
    const flat = die.sides && die.sides !== 6 ? <span class="die" role="img" aria-label={name} /> : <Die {...die} />;
    return onDieTap && !waiting ? (
      <button
        key={index}
        type="button"
        class="stand-in"
        aria-label={`${tapVerb} ${name}`}
        onClick={() => onDieTap(index)}
      >
        {flat}
      </button>
    ) : (
      <span key={index} class="stand-in" aria-hidden={waiting}>
        {flat}
      </span>
    );
  }
  return (
    <div class="landing" ref={element}>
      <canvas />
      {dice.map(standIn)}
    </div>
  );
}
