import { useLayoutEffect, useState } from "preact/hooks";
import type { SoloGame } from "../../../campaign/solo.ts";
import { askOf } from "../../../murky/engine.ts";
import { replay, withAnswers } from "../../../murky/game.ts";
import { needOf } from "../../../murky/needs.ts";
import { summaryOf } from "../../../murky/record.ts";
import { soloOf } from "../../../state/solo.ts";
import type { Point } from "../../../tumble/placement.ts";
import { countDialogs } from "../../kit/dialog-stack.tsx";
import { useOnVisibilityChange } from "../../kit/use-on-visibility-change.ts";
import { isMotionWanted } from "../../parts/dice/dice-canvas.ts";
import { playFlourish } from "../../parts/dice/feedback.ts";
import { diceOnScreen } from "../../parts/dice/throw-dice.ts";
import { useApp } from "../../parts/use-app.ts";
import { answer, dieFor, usesOwnDice } from "./moves.ts";

/** A die that can end the game spins this much longer. */
const SUSPENSE_MS = 1100;
/** And one that did lies on the felt this long before the ending. */
const LINGER_MS = 1800;
const UNATTENDED_MS = 1400;

export interface Throwing {
  /** The game as far as the player may see it. While a die is in the air, that is without the die. */
  shown: SoloGame;
  /** A die is in the air, or lingers on the felt. */
  isHeld: boolean;
  /** What the die in the air will show, once that is saved. */
  comingFace?: number;
  throwDie(velocity?: Point): void;
}

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Throws a Conflict's dice. Each is saved by itself as it leaves the hand, so a reload goes on from the next. */
export function useThrow(saved: SoloGame): Throwing {
  const app = useApp();
  const [held, setHeld] = useState<SoloGame>();
  // Undo, or another tab, can take the game out from under a die.
  const isHeld = held?.id === saved.id && saved.answers.startsWith(held.answers);
  useLayoutEffect(() => {
    if (!isHeld) setHeld(undefined);
  }, [isHeld]);
  const { state } = replay(saved);
  const ask = askOf(state);

  async function throwDie(velocity?: Point): Promise<void> {
    if (isHeld || ask.purpose !== "round") return;
    const face = dieFor(saved)(state);
    setHeld(saved);
    const saving = answer(app, saved, `${face}`, "thrown");
    const spinning = isMotionWanted() && needOf(state, ask.stat).decides ? pause(SUSPENSE_MS) : Promise.resolve();
    const mayLand = spinning.then(() => saving);
    const felt = diceOnScreen.current;
    if (felt)
      await new Promise<void>((onRest) =>
        felt.throw({ dice: [{ kind: "base", face }], saved: mayLand, velocity, onRest }),
      );
    const after = withAnswers(saved, `${face}`);
    const ending = (await saving) && summaryOf(after)?.ending;
    setHeld((now) => (now !== saved ? now : ending ? after : undefined));
    if (!ending) return;
    playFlourish(app, ending === "won" ? "triumph" : "fall");
    await pause(LINGER_MS);
    setHeld((now) => (now === after ? undefined : now));
  }

  const [isInView, setInView] = useState(!document.hidden);
  useOnVisibilityChange(() => setInView(!document.hidden));
  // After Undo it waits, or no die could be taken back.
  const isUnattended =
    app.prefs.value.autoThrow && isInView && !countDialogs() && !soloOf(app).toRedo.value && !usesOwnDice(app, saved);
  useLayoutEffect(() => {
    if (!isUnattended || isHeld || ask.purpose !== "round") return;
    const timer = setTimeout(throwDie, UNATTENDED_MS);
    return () => clearTimeout(timer);
  }, [isUnattended, isHeld, saved]);

  const shown = isHeld ? held : saved;
  return { shown, isHeld, comingFace: Number(saved.answers[shown.answers.length]) || undefined, throwDie };
}
