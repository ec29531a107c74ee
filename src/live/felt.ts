import type { CampaignState, LogEntry, Roll } from "../campaign/campaign-state.ts";
import { findOnStage } from "../campaign/campaign-state.ts";
import { waitingHit } from "../campaign/rolls.ts";
import type { Logged } from "../storage/schemas/log.ts";
import { firstIdOf } from "./share-log.ts";
import type { WorkingCopy } from "./working-copy.ts";

// Each phone has its own felt. These are the two ways in which the table reaches it.

const OFFERS_REMEMBERED = 100;

const turnOf = ({ fight }: CampaignState): string | undefined => fight && `${fight.round} ${fight.turn}`;

/** A turn begins on an empty felt, or last round's roll would count as this one's. */
export function clearForTurn(copy: WorkingCopy): void {
  const { state, before, member } = copy;
  if (!state.fight || turnOf(state) === turnOf(before.parts) || waitingHit(state)) return;
  if (copy.isGm || member.table.seats[state.fight.turn] === member.phone) copy.putPart("felt", undefined);
}

function forgetOffer({ member }: WorkingCopy, roll: Roll): void {
  member.offered = member.offered.filter((id) => id !== firstIdOf(roll));
}

function noteLaid(copy: WorkingCopy, roll: Roll): void {
  const { member, before } = copy;
  forgetOffer(copy, roll);
  member.offered = [...member.offered, firstIdOf(roll)].slice(-OFFERS_REMEMBERED);
  member.laid = { roll, steps: before.bookkeeping.steps };
}

/** Undo can bring back an earlier hit in place of the one that was laid, which then waits again, or for Redo. */
function followUndo(copy: WorkingCopy): void {
  const { member, before } = copy;
  const { laid } = member;
  const felt = waitingHit(before.parts);
  member.laid = undefined;
  if (laid && (felt?.id === laid.roll.id || before.bookkeeping.steps < laid.steps)) {
    forgetOffer(copy, laid.roll);
    member.attacks.unshift(laid.roll);
  }
  const onFelt = member.attacks.find(({ id }) => id === felt?.id);
  member.attacks = member.attacks.filter((roll) => roll !== onFelt);
  if (onFelt) noteLaid(copy, onFelt);
}

/** Follows the players' attacks as they are made, amended and undone. */
function queueAttacks(copy: WorkingCopy, arrived: readonly Logged<LogEntry>[]): void {
  const { member } = copy;
  const attacks = arrived.flatMap(({ roll, undone, amended }) =>
    roll?.aim?.target ? { roll, stands: !undone && !amended } : [],
  );
  for (const { roll } of attacks.filter(({ stands }) => !stands)) {
    member.attacks = member.attacks.filter(({ id }) => id !== roll.id);
    if (copy.state.felt?.id !== roll.id || copy.state.felt.settled) continue;
    copy.putPart("felt", undefined);
    forgetOffer(copy, roll);
    member.laid = undefined;
  }
  const changedLate = new Map<string, Roll>();
  for (const { roll, stands } of attacks) {
    if (member.offered.includes(firstIdOf(roll))) changedLate.set(firstIdOf(roll), roll);
    else if (stands) member.attacks.push({ ...roll, settled: undefined });
  }
  for (const { name, sheet } of changedLate.values()) {
    copy.tell({ text: `${name} changed a hit after you had dealt with it. The harm stands as it is`, sheets: [sheet] });
  }
}

/** Lays the players' attacks on the GM's felt, one at a time, unless the GM `isBusy`. */
export function offerAttacks(copy: WorkingCopy, arrived: readonly Logged<LogEntry>[], isBusy?: boolean): void {
  const { member } = copy;
  followUndo(copy);
  queueAttacks(copy, arrived);
  while (!isBusy && !waitingHit(copy.state)) {
    const felt = member.attacks.shift();
    if (!felt) return;
    const isHit = !!waitingHit({ felt });
    // A miss needs nothing of the GM, unless it is what ends the turn.
    if (!(isHit || copy.state.fight?.turn === felt.sheet) || !findOnStage(copy.state, felt.aim?.target)) continue;
    copy.putPart("felt", felt);
    if (isHit) noteLaid(copy, felt);
  }
}
