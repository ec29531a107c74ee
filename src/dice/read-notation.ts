import { type DiceGroup, type Handful, sizeOf, tidied } from "./handful.ts";
import { type Keep, LOOSE_SIDES, MAX_LOOSE_DICE, MAX_LOOSE_MODIFIER } from "./loose.ts";

/** `unfinished` marks a problem that the next keystroke may well mend. */
export type NotationReading =
  | { handful: Handful; problem?: undefined; unfinished?: undefined }
  | { handful?: undefined; problem: string; unfinished?: boolean };

export const TOO_MANY_DICE = `A handful holds up to ${MAX_LOOSE_DICE} dice.`;

const LONGEST_NOTATION = 2000;
const EXAMPLE = "Write dice like 2d6 + 1, d20 − d4 or 4d6kh3.";

/** A bare "d" drops dice, as in 4d6d1, only with no space before it: "2d6 d4" is a missing plus. */
const DICE = /^(\d*) ?d ?(\d+|%)(?:(?: ?(k[hl]?|d[hl])|(d)(?=\d)) ?(\d*))?$/;

/** Undoes what keyboards, word processors and chat apps do to plain notation. */
const plain = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−ー]/gu, "-")
    .replace(/\s+/g, " ")
    .replace(/^[ `"“([]+|[ `"”)\].]+$/g, "")
    .replace(/^[/!]?r(oll)? /, "");

function keepOf(rule: string, named: number, count: number): Keep {
  if (rule.startsWith("k")) return { count: named, lowest: rule === "kl" };
  return { count: count - named, lowest: rule === "dh" };
}

function readGroup(term: string, subtracted: boolean): DiceGroup | NotationReading {
  const match = DICE.exec(term);
  if (!match) return { problem: EXAMPLE, unfinished: true };
  const [, howMany, kind, longRule, bareRule, howManyKept] = match;
  const count = Number(howMany || 1);
  const sides = kind === "%" || kind === "00" ? 100 : Number(kind);
  if (!count) return { problem: "Roll at least one die of each kind." };
  if (count > MAX_LOOSE_DICE) return { problem: TOO_MANY_DICE };
  if (!LOOSE_SIDES.some((known) => known === sides)) {
    const problem = `The dice here are ${LOOSE_SIDES.map((known) => `d${known}`).join(", ")}.`;
    return { problem, unfinished: LOOSE_SIDES.some((known) => `${known}`.startsWith(`${sides}`)) };
  }
  const rule = longRule ?? bareRule;
  const keep = rule ? keepOf(rule, Number(howManyKept || 1), count) : undefined;
  if (keep && keep.count < 1) return { problem: "That would leave no dice to count." };
  if (keep && keep.count > count) return { problem: `That keeps more dice than the ${count} it rolls.` };
  return { count, sides, subtracted, keep };
}

/** Empty text is an empty handful, and a sign with nothing after it yet is passed over. */
export function readNotation(text: string): NotationReading {
  if (text.length > LONGEST_NOTATION) return { problem: `That is too long. ${EXAMPLE}` };
  const handful: Handful = { groups: [], modifier: 0 };
  let subtracted = false;
  for (const piece of plain(text).split(/([+-])/)) {
    const term = piece.trim();
    if (term === "-") subtracted = !subtracted;
    if (term === "-" || term === "+" || !term) continue;
    if (/^\d+$/.test(term)) handful.modifier += subtracted ? -Number(term) : Number(term);
    else {
      const group = readGroup(term, subtracted);
      if (!("sides" in group)) return group;
      handful.groups.push(group);
    }
    subtracted = false;
  }
  if (sizeOf(handful) > MAX_LOOSE_DICE) return { problem: TOO_MANY_DICE };
  if (!(Math.abs(handful.modifier) <= MAX_LOOSE_MODIFIER)) {
    const problem = `The modifier goes from −${MAX_LOOSE_MODIFIER} to +${MAX_LOOSE_MODIFIER}.`;
    // The 100 of 100d6 reads as a modifier until its "d" is typed.
    return { problem, unfinished: plain(text).endsWith(`${MAX_LOOSE_DICE}`) };
  }
  return { handful: tidied(handful) };
}
