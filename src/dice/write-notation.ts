import { type DiceGroup, type Handful, handfulOf } from "./handful.ts";
import type { LooseRoll } from "./loose.ts";

const groupNotation = ({ count, sides, keep }: DiceGroup): string =>
  `${count}d${sides}${keep ? `k${keep.lowest ? "l" : "h"}${keep.count}` : ""}`;

/** Such as "4d6kh3 − 1d4 + 2". */
export function notationOf({ groups, modifier }: Handful): string {
  const terms = groups.map((group) => `${group.subtracted ? "−" : "+"} ${groupNotation(group)}`);
  if (modifier) terms.push(`${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)}`);
  return terms.join(" ").replace(/^\+ /, "");
}

export const looseNotation = (roll: LooseRoll): string => notationOf(handfulOf(roll));
