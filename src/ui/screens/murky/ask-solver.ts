import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { NamedGame } from "../../../murky/persona.ts";
import type { Chances, Question, Reply } from "./solver.worker.ts";

const solved = signal<Chances>();
export const hasSolverFailed = signal(false);
/** While a day's seed is being looked for: how many have been tried. */
export const seedsTried = signal<number>();

let worker: Worker | undefined;
let working = false;
/** Only the newest game is worth asking about once the worker is free. */
let waiting: NamedGame | undefined;
let onSeed: ((seed?: number) => void) | undefined;

function hear({ data }: MessageEvent<Reply>): void {
  hasSolverFailed.value = false;
  if ("tried" in data) seedsTried.value = data.tried;
  else if ("seed" in data) onSeed?.(data.seed);
  else {
    solved.value = data;
    working = false;
    askNext();
  }
}

/** The next question starts a new worker. */
function giveUp(): void {
  worker?.terminate();
  [worker, working] = [undefined, false];
  hasSolverFailed.value = true;
  onSeed?.();
}

function ask(question: Question): void {
  if (!worker) {
    worker = new Worker(new URL("./solver.worker.ts", import.meta.url));
    worker.onmessage = hear;
    worker.onerror = giveUp;
  }
  worker.postMessage(question);
}

function askNext(): void {
  if (working || !waiting) return;
  ask(waiting);
  [working, waiting] = [true, undefined];
}

/** Nothing if the worker cannot run. One day is looked for at a time. */
export function findSeed(day: number): Promise<number | undefined> {
  ask(day);
  return new Promise((resolve) => {
    onSeed = resolve;
  });
}

/** The figures for exactly this point of this game, once the worker has them. Play never waits for it. */
export function useChances(game: NamedGame | undefined): Chances | undefined {
  useLayoutEffect(() => {
    waiting = game;
    askNext();
  }, [game?.id, game?.answers]);
  const chances = solved.value;
  return game && chances?.game.id === game.id && chances.game.answers === game.answers ? chances : undefined;
}
