import type { Daily } from "../murky/daily.ts";
import { dealer, isDealtBy, isFirstTry, triesOnRecord } from "../murky/daily.ts";

import { isLegal } from "../murky/game.ts";
import { type NamedGame, wordingOf } from "../murky/persona.ts";
import { rollInvestigator } from "../murky/play.ts";
import { summaryOf } from "../murky/record.ts";
import { type Change, type Context, demand } from "./change.ts";

/** Thousands of times the longest likely game. */
export const MAX_ANSWERS = 100_000;

export interface SoloGame extends NamedGame {
  /** Some of its dice were entered by hand. */
  typed: boolean;
  usedUndo: boolean;
}

export interface Solo {
  game?: SoloGame;
}

/** A game that ended, or was left unfinished for another. */
export interface SoloEntry {
  game: SoloGame;
}

export type SoloAction =
  | { type: "newGame"; gentler: boolean; answers: string; typed: boolean }
  | { type: "tryDay"; day: number; seed: number; late: boolean }
  | { type: "resume"; game: SoloGame }
  /** `seen` is the game as the player saw it, so that one question cannot be answered twice. */
  | { type: "answer"; seen: Pick<SoloGame, "id" | "answers">; answers: string; typed: boolean };

type SoloChange = Change<Solo, SoloEntry>;

function begin({ game: left }: Solo, game: SoloGame, label: string): SoloChange {
  demand(isLegal(game), "Those dice do not fit the game.");
  demand(left?.id !== game.id, "That game is already under way.");
  const hasLeftEnded = !!left && !!summaryOf(left);
  const wording = wordingOf(left ?? game) + Number(hasLeftEnded);
  return { parts: { game: { ...game, wording } }, label, entry: left && !hasLeftEnded ? { game: left } : undefined };
}

function tryDay(solo: Solo, daily: Daily, id: string, games: readonly SoloGame[]): SoloChange {
  const first = triesOnRecord(games).get(daily.day);
  demand(!first || summaryOf(first), "Your first try at that county is still under way. Finish it first.");
  const game = { id, gentler: false, answers: rollInvestigator(dealer(daily.seed)), typed: false, usedUndo: false };
  return begin(solo, { ...game, daily: { ...daily, retry: !!first } }, "Started a night’s county");
}

/** Whether `applyToSolo` needs the past games for this action. */
export const looksAtPast = ({ type }: SoloAction): boolean => type === "tryDay" || type === "resume";

export function applyToSolo(
  solo: Solo,
  action: SoloAction,
  { id, at }: Context,
  past: readonly SoloGame[],
): SoloChange {
  if (action.type === "tryDay") {
    const { day, seed, late } = action;
    return tryDay(solo, { day, seed, late, startedAt: at }, id, withGameUnderWay(past, solo.game));
  }
  if (action.type === "resume") {
    // Another tab may have taken the game further since this one showed it.
    const game = past.find((one) => one.id === action.game.id) ?? action.game;
    return begin(solo, game, "Carried on an old game");
  }
  const { answers, typed } = action;
  if (action.type === "newGame") {
    return begin(solo, { id, gentler: action.gentler, answers, typed, usedUndo: false }, "Started a game");
  }
  const before = solo.game;
  demand(before?.id === action.seen.id && before.answers === action.seen.answers, "That step has already been played.");
  const game = { ...before, answers: before.answers + answers, typed: before.typed || typed };
  demand(game.answers.length <= MAX_ANSWERS, "This game has run as long as one can. Start another.");
  demand(isLegal(game) && (!game.daily || isDealtBy(game.daily.seed, game)), "Those dice do not fit the game.");
  return { parts: { game }, label: "The last step", entry: summaryOf(game) ? { game } : undefined };
}

/** Every game once, as far as it got. */
export const withGameUnderWay = (past: readonly SoloGame[], game?: SoloGame): readonly SoloGame[] =>
  game ? [game, ...past.filter(({ id }) => id !== game.id)] : past;

/** Taking back New game returns the old game as it was left, so that one is not marked. */
export function markUndone({ game }: Solo, undone: Solo): Solo {
  if (!game || game.id !== undone.game?.id) return { game };
  demand(!isFirstTry(game), "A first try has no Undo, since the same dice would come again.");
  return { game: { ...game, usedUndo: true } };
}
