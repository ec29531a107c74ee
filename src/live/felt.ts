import type { CampaignState, LogEntry } from "../campaign/campaign-state.ts";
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

/** Lays the players' attacks on the GM's felt, one at a time, to be applied as the GM's own would be. */
export function offerAttacks(copy: WorkingCopy, arrived: readonly Logged<LogEntry>[]): void {
  const { member } = copy;
  for (const { roll, undone, amended } of arrived) {
    if (!roll || !(undone || amended)) continue;
    member.attacks = member.attacks.filter(({ id }) => id !== roll.id);
    if (copy.state.felt?.id !== roll.id || copy.state.felt.settled) continue;
    copy.putPart("felt", undefined);
    member.offered = member.offered.filter((id) => id !== firstIdOf(roll));
  }
  for (const { roll, undone, amended } of arrived) {
    if (roll?.aim?.target && !undone && !amended) member.attacks.push({ ...roll, settled: undefined });
  }
  while (!waitingHit(copy.state)) {
    const felt = member.attacks.shift();
    if (!felt) return;
    // A miss needs nothing of the GM, unless it is what ends the turn.
    const needsGm = waitingHit({ felt }) || copy.state.fight?.turn === felt.sheet;
    if (!needsGm || member.offered.includes(firstIdOf(felt)) || !findOnStage(copy.state, felt.aim?.target)) continue;
    member.offered = [...member.offered, firstIdOf(felt)].slice(-OFFERS_REMEMBERED);
    copy.putPart("felt", felt);
  }
}
