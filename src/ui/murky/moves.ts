import { signal } from "@preact/signals";
import type { SoloGame } from "../../campaign/solo.ts";
import { rollDie } from "../../dice/roll.ts";
import { askOf } from "../../murky/engine.ts";
import { beatsOf, withAnswers } from "../../murky/game.ts";
import { rollInvestigator } from "../../murky/play.ts";
import { prefs } from "../../storage/current.ts";
import { playSolo } from "../../storage/solo.ts";
import { rattle, wakeSound } from "../shell/feedback.ts";

export const die = (): number => rollDie();

/** While a Conflict plays itself out: how many of the game's saved answers are on show. */
export const unveiled = signal<number>();

let saving = false;

async function save(action: Parameters<typeof playSolo>[0]): Promise<boolean> {
  // A tap that beats the last one's save would answer a question that is no longer being asked.
  if (saving) return false;
  saving = true;
  wakeSound();
  const saved = await playSolo(action);
  saving = false;
  if (saved && !("typed" in action && action.typed)) rattle(2);
  return saved;
}

export function newGame(): Promise<boolean> {
  const { gentler, ownDice: typed } = prefs.value;
  unveiled.value = undefined;
  return save({ type: "newGame", gentler, typed, answers: typed ? "" : rollInvestigator(die) });
}

export async function answer(game: SoloGame, answers: string, typed = false): Promise<void> {
  if (saving) return;
  const firstRound = beatsOf(withAnswers(game, answers)).findIndex(
    ({ before }, index) => index >= game.answers.length && askOf(before).purpose === "round",
  );
  unveiled.value = typed || firstRound < 0 ? undefined : firstRound;
  if (!(await save({ type: "answer", seen: { id: game.id, answers: game.answers }, answers, typed }))) skipConflict();
}

export function skipConflict(): void {
  unveiled.value = undefined;
}
