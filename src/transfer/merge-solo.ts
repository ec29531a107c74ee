import type { SoloEntry, SoloGame } from "../campaign/solo.ts";
import { triesOnRecord } from "../murky/daily.ts";
import { summaryOf } from "../murky/record.ts";
import { LONGEST_ID } from "../storage/schemas/fields.ts";
import type { Logged } from "../storage/schemas/log.ts";

type PastGame = Logged<SoloEntry>;

export interface SoloGames {
  /** The game under way. */
  game?: SoloGame;
  log: PastGame[];
}

interface Merge {
  /** The backup's game under way, if it takes the place of the one here. */
  game?: SoloGame;
  /** Entries to add to the log here. */
  added: PastGame[];
}

const isFinished = (game: SoloGame): boolean => !!summaryOf(game);

/** Whether `game` is `earlier`, at the same point or further on. */
const continues = (game: SoloGame, earlier: SoloGame): boolean =>
  game.id === earlier.id && game.answers.startsWith(earlier.answers);

/** The id is made from the point where the two part, so that a second import finds it already here. */
function forkOf(game: SoloGame, own: SoloGame): SoloGame {
  const fork = [...game.answers].findIndex((answer, step) => answer !== own.answers[step]);
  return { ...game, id: `${game.id}_${fork}${game.answers[fork]}`.slice(-LONGEST_ID) };
}

/** Each game here by its id, as far as it got. */
function gamesById({ game, log }: SoloGames): Map<string, SoloGame> {
  const games = [...log.flatMap((entry) => (entry.undone ? [] : entry.game)), ...(game ? [game] : [])];
  return new Map(games.map((one) => [one.id, one]));
}

const entryKey = ({ at, game }: PastGame): string => `${at} ${game.id}`;

/**
 * Past games are merged. A game under way here stays, unless the backup has the same one further on. A game that went
 * one way here and another in the backup becomes two.
 */
export function mergeSolo(ours: SoloGames, theirs: SoloGames, exportedAt: number): Merge {
  const known = gamesById(ours);
  const isSameGameFurtherOn = !!ours.game && !!theirs.game && continues(theirs.game, ours.game);

  function isAlreadyHere(game: SoloGame): boolean {
    const own = known.get(game.id);
    return !!own && continues(own, game);
  }

  /** The game under an id that cannot be mistaken for a different game here. */
  function withDistinctId(game: SoloGame): SoloGame {
    const own = known.get(game.id);
    if (!own || isAlreadyHere(game)) return game;
    // The game under way here may yet go another way, unless the backup's is about to take its place.
    const mayStillPart = own === ours.game && !isSameGameFurtherOn;
    return continues(game, own) && !mayStillPart ? game : withDistinctId(forkOf(game, own));
  }

  function takesOver(game: SoloGame): boolean {
    if (!ours.game) return true;
    if (isAlreadyHere(game)) return false;
    return isSameGameFurtherOn || (isFinished(ours.game) && !isFinished(game));
  }

  const onRecord = triesOnRecord([...known.values()]);

  /** An unfinished try at a night that is over here can no longer go on record, since its dice are known. */
  function arriving(game: SoloGame): SoloGame {
    const { daily } = game;
    const own = daily && onRecord.get(daily.day);
    const isTooLate = own && own.id !== game.id && isFinished(own) && !isFinished(game);
    return withDistinctId(isTooLate ? { ...game, daily: { ...daily, retry: true } } : game);
  }

  const entries = theirs.log.map((entry) => ({ ...entry, game: arriving(entry.game) }));
  const underWay = theirs.game && arriving(theirs.game);
  const game = underWay && takesOver(underWay) ? underWay : undefined;
  // An unfinished game that does not take over waits under Past games. A finished one is in their log already.
  if (underWay && !game && !isFinished(underWay)) entries.push({ at: exportedAt, game: underWay });

  const logged = new Set(ours.log.map(entryKey));
  return { game, added: entries.filter((entry) => !logged.has(entryKey(entry)) && !isAlreadyHere(entry.game)) };
}
