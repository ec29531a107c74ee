import type { SoloGame } from "../campaign/solo.ts";
import { summaryOf } from "../murky/record.ts";
import { type Backup, readWholeLog } from "./backup.ts";
import { headKey, logKey, SOLO, stateKey } from "./keys.ts";
import { LONGEST_ID } from "./schema-kit.ts";
import { readSolo, soloEntrySchema } from "./solo.ts";
import type { Transaction } from "./transaction.ts";

/** The id is made from the point where the two part, so that a second import finds it already here. */
function forkOf(game: SoloGame, ownAnswers: string): SoloGame {
  const fork = [...game.answers].findIndex((answer, step) => answer !== ownAnswers[step]);
  return { ...game, id: `${game.id}_${fork}${game.answers[fork]}`.slice(-LONGEST_ID) };
}

/**
 * Past games are merged. A game under way here stays, unless the backup has the same one further on. A game that went
 * one way here and another in the backup becomes two.
 */
export async function restoreSolo(tx: Transaction, { solo, exportedAt }: Backup): Promise<void> {
  const { parts, head } = await readSolo(tx);
  const playing = parts.game;
  const ownLog = await readWholeLog(tx, SOLO, soloEntrySchema);
  const ownGames = [...ownLog.flatMap(({ game, undone }) => (undone ? [] : game)), ...(playing ? [playing] : [])];
  const furthest = new Map(ownGames.map(({ id, answers }) => [id, answers]));
  const isNews = ({ id, answers }: SoloGame): boolean => !furthest.get(id)?.startsWith(answers);
  const isFurtherOn = !!playing && solo.game?.id === playing.id && solo.game.answers.startsWith(playing.answers);

  function setApart(game: SoloGame): SoloGame {
    const own = furthest.get(game.id);
    if (own === undefined || !isNews(game)) return game;
    const continues = game.answers.startsWith(own) && (isFurtherOn || game.id !== playing?.id);
    return continues ? game : setApart(forkOf(game, own));
  }

  const game = solo.game && setApart(solo.game);
  const isUnfinished = !!game && !summaryOf(game);
  const takesOver = !!game && (!playing || (isNews(game) && (isFurtherOn || (isUnfinished && summaryOf(playing)))));
  const stamps = new Set(ownLog.map((entry) => `${entry.at} ${entry.game.id}`));
  const added = [
    ...solo.log.map((entry) => ({ ...entry, game: setApart(entry.game) })),
    ...(isUnfinished && !takesOver ? [{ at: exportedAt, game }] : []),
  ].filter((entry) => !stamps.has(`${entry.at} ${entry.game.id}`) && isNews(entry.game));

  for (const [index, entry] of added.entries()) tx.put(logKey(SOLO, head.logged + index + 1), entry);
  if (takesOver) tx.put(stateKey(SOLO, "game"), game);
  if (!takesOver && !added.length) return;
  // Undo steps belong to the game that was here.
  tx.put(headKey(SOLO), { ...head, logged: head.logged + added.length, latest: takesOver ? undefined : head.latest });
}
