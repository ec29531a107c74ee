import { dealtFace } from "../dice/dealt.ts";
import { askOf, isBetweenTurns } from "./engine.ts";
import { type Beat, beatsOf, type Game } from "./game.ts";
import type { Die } from "./play.ts";
import { summaryOf } from "./record.ts";

/** What makes a game a try at one day's county. */
export interface Daily {
  /** The local date, in days since 1970. */
  day: number;
  seed: number;
  startedAt: number;
  /** The day had been tried on this phone before. */
  retry?: boolean;
  /** It was begun after its day. */
  late?: boolean;
}

type MaybeDaily = Game & { id: string; daily?: Daily };

export const isFirstTry = ({ daily }: MaybeDaily): boolean => !!daily && !daily.retry;

const diceOf = (game: Game): Beat[] => beatsOf(game).filter(({ before }) => askOf(before).kind === "die");

/** Deals a seed's dice in order, from the start of a game or from where `game` has got to. */
export function dealer(seed: number, game?: Game): Die {
  let [turn, place] = [0, 0];
  const deal: Die = (state) => {
    if (isBetweenTurns(state)) [turn, place] = [turn + 1, 0];
    return dealtFace(seed, turn, place++);
  };
  for (const { before } of game ? diceOf(game) : []) deal(before);
  return deal;
}

export function isDealtBy(seed: number, game: Game): boolean {
  const deal = dealer(seed);
  return diceOf(game).every(({ before, answer }) => `${deal(before)}` === answer);
}

/** The try on record for each day. Two phones may each bring a first try: then a finished one counts, or the earlier. */
export function triesOnRecord<Try extends MaybeDaily>(games: readonly Try[]): Map<number, Try> {
  const firsts = games.flatMap((game) => (game.daily && isFirstTry(game) ? { game, ...game.daily } : []));
  const isOver = ({ game }: { game: Try }): number => Number(!!summaryOf(game));
  firsts.sort(
    (one, other) =>
      one.day - other.day ||
      isOver(one) - isOver(other) ||
      other.startedAt - one.startedAt ||
      (other.game.id > one.game.id ? 1 : -1),
  );
  return new Map(firsts.map(({ day, game }) => [day, game]));
}

/** Days in a row, up to `day`, that were won at a first try begun on the day. One still undecided breaks nothing. */
export function streakOn(day: number, onRecord: ReadonlyMap<number, MaybeDaily>): number {
  function endingOn(one: number): string | undefined {
    const game = onRecord.get(one);
    return game && !game.daily?.late ? summaryOf(game)?.ending : undefined;
  }
  const last = endingOn(day) ? day : day - 1;
  let streak = 0;
  while (endingOn(last - streak) === "won") streak++;
  return streak;
}
