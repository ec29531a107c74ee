import type { SoloEntry, SoloGame } from "../campaign/solo.ts";
import { withGameUnderWay } from "../campaign/solo.ts";
import { triesOnRecord } from "../murky/daily.ts";
import type { Numbered } from "../storage/log.ts";
import { readPastGames, readSolo } from "../storage/solo-model.ts";
import type { Query } from "./query.ts";

export type PastGame = Numbered<SoloEntry>;

/** Newest first, and each game once, as far as it got. */
export const pastGamesQuery: Query<PastGame[]> = readPastGames();

/** Enough to fill a screen while the rest are read. */
export const latestGamesQuery: Query<PastGame[]> = readPastGames(12);

/** By day. */
export const triesOnRecordQuery: Query<Map<number, SoloGame>> = async (tx) => {
  const past = (await pastGamesQuery(tx)).map(({ game }) => game);
  return triesOnRecord(withGameUnderWay(past, (await readSolo(tx)).parts.game));
};
