import { sum } from "./distribution.ts";
import type { Keep, LooseDie, LooseRoll } from "./loose.ts";

export interface DiceGroup {
  count: number;
  sides: number;
  subtracted?: boolean;
  keep?: Keep;
}

/** Loose dice that have not been thrown. */
export interface Handful {
  groups: DiceGroup[];
  modifier: number;
}

export type UnthrownDie = Omit<LooseDie, "face">;

export const EMPTY_HANDFUL: Handful = { groups: [], modifier: 0 };

export const sizeOf = ({ groups }: Handful): number => sum(groups.map(({ count }) => count));

export const areAlike = (a: UnthrownDie | DiceGroup, b: UnthrownDie | DiceGroup): boolean =>
  a.sides === b.sides && !a.subtracted === !b.subtracted;

/** The one way to write a handful: like dice together, added before subtracted, small before large. */
export function tidied({ groups, modifier }: Handful): Handful {
  const merged: DiceGroup[] = [];
  for (const { count, sides, subtracted, keep: wished } of groups) {
    if (!count) continue;
    const keep = wished && wished.count < count && { count: wished.count, ...(wished.lowest && { lowest: true }) };
    const group = { count, sides, ...(subtracted && { subtracted }), ...(keep && { keep }) };
    const like = !keep && merged.find((other) => !other.keep && areAlike(other, group));
    if (like) like.count += count;
    else merged.push(group);
  }
  merged.sort((a, b) => Number(!!a.subtracted) - Number(!!b.subtracted) || a.sides - b.sides);
  return { groups: merged, modifier };
}

export const withGroupChanged = (handful: Handful, index: number, changes: Partial<DiceGroup>): Handful =>
  tidied({ ...handful, groups: handful.groups.map((group, at) => (at === index ? { ...group, ...changes } : group)) });

/** It joins dice of its kind, so a third d20 beside 2d20kh1 makes 3d20kh1. */
export function withDieAdded(handful: Handful, die: Pick<DiceGroup, "sides" | "subtracted">): Handful {
  const index = handful.groups.findLastIndex((group) => areAlike(group, die));
  const group = handful.groups[index];
  if (group) return withGroupChanged(handful, index, { count: group.count + 1 });
  return tidied({ ...handful, groups: [...handful.groups, { ...die, count: 1 }] });
}

export const withDieRemoved = (handful: Handful, group: number): Handful =>
  withGroupChanged(handful, group, { count: (handful.groups[group]?.count ?? 1) - 1 });

/** The index of the group that a change added dice to, if it did. */
export function lastGrown(before: Handful, after: Handful): number | undefined {
  const countIn = ({ groups }: Handful, kind: DiceGroup): number =>
    sum(groups.filter((group) => areAlike(group, kind)).map(({ count }) => count));
  const index = after.groups.findLastIndex((group) => countIn(after, group) > countIn(before, group));
  return index < 0 ? undefined : index;
}

export const diceIn = ({ groups }: Handful): UnthrownDie[] =>
  groups.flatMap(({ count, keep, ...die }, group) =>
    Array.from({ length: count }, () => ({ ...die, ...(keep && { keep: { ...keep, group } }) })),
  );

/** The indexes of the dice, with those that compete to be kept listed together. */
function rivalsAmong(dice: readonly LooseDie[]): number[][] {
  const rivals = new Map<string, number[]>();
  for (const [index, { sides, subtracted, keep }] of dice.entries()) {
    const key = keep ? `${keep.group} ${sides} ${!subtracted}` : `${index}`;
    rivals.set(key, [...(rivals.get(key) ?? []), index]);
  }
  return [...rivals.values()];
}

export const handfulOf = ({ dice, modifier }: LooseRoll): Handful =>
  tidied({
    groups: rivalsAmong(dice).map((rivals) => ({ ...(dice[rivals[0] as number] as LooseDie), count: rivals.length })),
    modifier,
  });

/** The indexes of the dice that do not count. Of two that tie, the earlier is kept. */
export function droppedDice({ dice }: Pick<LooseRoll, "dice">): Set<number> {
  const faceAt = (index: number): number => (dice[index] as LooseDie).face;
  const dropped = rivalsAmong(dice).flatMap((rivals) => {
    const { keep } = dice[rivals[0] as number] as LooseDie;
    if (!keep) return [];
    return rivals.toSorted((a, b) => (faceAt(a) - faceAt(b)) * (keep.lowest ? 1 : -1)).slice(keep.count);
  });
  return new Set(dropped);
}

/** What each die that counts adds, and then the modifier. */
export function termsOf(roll: LooseRoll): number[] {
  const dropped = droppedDice(roll);
  const counted = roll.dice.filter((_, index) => !dropped.has(index));
  return [...counted.map(({ face, subtracted }) => (subtracted ? -face : face)), roll.modifier];
}

export const looseTotal = (roll: LooseRoll): number => sum(termsOf(roll));

export const withDieRerolled = (roll: LooseRoll, index: number, face: number): LooseRoll => ({
  ...roll,
  dice: roll.dice.map((die, at) => (at === index ? { ...die, face, rerolled: true } : die)),
});
