import { CREATURE_STRENGTH, MENTAL, PHYSICAL, SPIRITUAL, STATS, STATUS_NAMES, type Stat } from "./investigator.ts";
import { end, type Move, rollFor, setStatus, tell, when, whenHeld } from "./steps.ts";

const fatal = STATS.map((stat) => tell({ type: "sufferedTwice", stat }, end(STATUS_NAMES[stat])));

const suffer = (status: Stat, next: Move): Move =>
  whenHeld(status, fatal[status] as Move, setStatus(status, true, next));

export const sufferOutsideConflict = (status: Stat, next: Move): Move =>
  when(
    (investigator) => investigator.gentler,
    whenHeld(status, tell({ type: "endured", stat: status }, next), suffer(status, next)),
    suffer(status, next),
  );

/** Three rounds against the Creature, then `endTurn` if both sides are still standing. */
export function conflictBefore(endTurn: Move): Move {
  const tied = tell({ type: "tied" }, endTurn);

  function round(stat: Stat, afterLoss: Move, afterWin: Move): Move {
    const lost = suffer(stat, afterLoss);
    const won = tell({ type: "marked", stat }, afterWin);
    return rollFor("round", stat, (face) => (investigator, log) => {
      const margin = face + investigator.stats[stat] - CREATURE_STRENGTH;
      return (margin < 0 ? lost : margin > 0 ? won : tied)(investigator, log);
    });
  }

  const parted = tell({ type: "parted" }, endTurn);
  const lastAfterLosses = round(SPIRITUAL, tell({ type: "overwhelmed" }, end("overwhelmed")), parted);
  const lastAfterSplit = round(SPIRITUAL, parted, parted);
  const lastAfterWins = round(SPIRITUAL, parted, tell({ type: "won" }, end("won")));
  const secondAfterLoss = round(MENTAL, lastAfterLosses, lastAfterSplit);
  const secondAfterWin = round(MENTAL, lastAfterSplit, lastAfterWins);
  return tell({ type: "conflict" }, round(PHYSICAL, secondAfterLoss, secondAfterWin));
}
