import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../../murky/game.ts";
import { percent } from "../../kit/words.ts";
import type { Chances } from "./solver.worker.ts";

const solved = signal<Chances>();
export const hasSolverFailed = signal(false);

let worker: Worker | undefined;
let working = false;
/** Only the newest question is worth asking once the worker is free. */
let waiting: Game | undefined;

function askNext(): void {
  if (working || !waiting) return;
  if (!worker) {
    worker = new Worker(new URL("./solver.worker.ts", import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<Chances>) => {
      solved.value = data;
      working = false;
      askNext();
    };
    worker.onerror = () => {
      hasSolverFailed.value = true;
    };
  }
  worker.postMessage(waiting);
  working = true;
  waiting = undefined;
}

/** The figures for exactly this point of this game, once the worker has them. Play never waits for it. */
export function useChances(game: Game | undefined): Chances | undefined {
  useLayoutEffect(() => {
    waiting = game && { gentler: game.gentler, answers: game.answers };
    askNext();
  }, [game?.gentler, game?.answers]);
  const chances = solved.value;
  return game && chances?.game.answers === game.answers && chances.game.gentler === game.gentler ? chances : undefined;
}

/** Long odds get the digits that they need to say anything. */
export const chanceText = (chance: number, digits = 1): string => percent(chance, digits, 6);
