import { signal } from "@preact/signals";
import type { SoloAction, SoloGame } from "../../../campaign/solo.ts";
import { rollDie } from "../../../dice/roll.ts";
import { askOf } from "../../../murky/engine.ts";
import { beatsOf, withAnswers } from "../../../murky/game.ts";
import { rollInvestigator } from "../../../murky/play.ts";
import type { App } from "../../../state/app.ts";
import { soloOf } from "../../../state/solo.ts";
import type { Impact } from "../../../tumble/paths.ts";
import { playImpacts } from "../../parts/dice/feedback.ts";

export const die = (): number => rollDie();

/** While a Conflict plays itself out: how many of the game's saved answers are on show. */
export const answersShown = signal<number>();

const A_DIE_ON_A_TABLE: Impact[] = [
  { ms: 0, force: 0.7 },
  { ms: 110, force: 0.35 },
];

let saving = false;

async function save(app: App, action: SoloAction): Promise<boolean> {
  const solo = soloOf(app);
  // A tap that beats the last one's save would answer a question that is no longer being asked.
  if (saving) return false;
  saving = true;

  const saved = await solo.play(action);
  saving = false;
  if (saved && !("typed" in action && action.typed)) playImpacts(app, A_DIE_ON_A_TABLE);
  return saved;
}

export function newGame(app: App): Promise<boolean> {
  const { prefs } = app;
  const { gentler, ownDice: typed } = prefs.value;
  answersShown.value = undefined;
  return save(app, { type: "newGame", gentler, typed, answers: typed ? "" : rollInvestigator(die) });
}

export async function answer(app: App, game: SoloGame, answers: string, typed = false): Promise<void> {
  if (saving) return;
  const firstRound = beatsOf(withAnswers(game, answers)).findIndex(
    ({ before }, index) => index >= game.answers.length && askOf(before).purpose === "round",
  );
  answersShown.value = typed || firstRound < 0 ? undefined : firstRound;
  if (!(await save(app, { type: "answer", seen: { id: game.id, answers: game.answers }, answers, typed })))
    skipConflict();
}

export function skipConflict(): void {
  answersShown.value = undefined;
}
