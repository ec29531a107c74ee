import { type Game, isLegal } from "../murky/game.ts";
import { summaryOf } from "../murky/record.ts";
import { type Change, type Context, demand } from "./change.ts";

/** Thousands of times the longest likely game. */
export const MAX_ANSWERS = 100_000;

export interface SoloGame extends Game {
  id: string;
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
  | { type: "resume"; game: SoloGame }
  /** `seen` is the game as the player saw it, so that one question cannot be answered twice. */
  | { type: "answer"; seen: Pick<SoloGame, "id" | "answers">; answers: string; typed: boolean };

type SoloChange = Change<Solo, SoloEntry>;

function begin({ game: left }: Solo, game: SoloGame, label: string): SoloChange {
  demand(isLegal(game), "Those dice do not fit the game.");
  demand(left?.id !== game.id, "That game is already under way.");
  return { parts: { game }, label, entry: left && !summaryOf(left) ? { game: left } : undefined };
}

export function applyToSolo(solo: Solo, action: SoloAction, { id }: Context): SoloChange {
  if (action.type === "resume") return begin(solo, action.game, "Carried on an old game");
  const { answers, typed } = action;
  if (action.type === "newGame") {
    return begin(solo, { id, gentler: action.gentler, answers, typed, usedUndo: false }, "Started a game");
  }
  const before = solo.game;
  demand(before?.id === action.seen.id && before.answers === action.seen.answers, "That step has already been played.");
  const game = { ...before, answers: before.answers + answers, typed: before.typed || typed };
  demand(game.answers.length <= MAX_ANSWERS, "This game has run as long as one can. Start another.");
  demand(isLegal(game), "Those dice do not fit the game.");
  return { parts: { game }, label: "The last step", entry: summaryOf(game) ? { game } : undefined };
}

/** Taking back New game returns the old game as it was left, so that one is not marked. */
export const markUndone = ({ game }: Solo, undone: Solo): Solo => ({
  game: game && game.id === undone.game?.id ? { ...game, usedUndo: true } : game,
});
