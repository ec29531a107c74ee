import type { INITIATIVE_FOCUSES, Weapon } from "./terms.ts";
import { type Dice, diceTotal } from "./test.ts";

export interface Fighter {
  sheet: string;
  focus?: (typeof INITIATIVE_FOCUSES)[number];
  /** An initiative that was rolled on another phone. */
  called?: number;
  /** The initiative roll, unless it was called out, then one more for each tie that it took to settle. */
  rolls: Dice[];
  /** Whom they attacked last, and with what if that was not their usual weapon. */
  target?: string;
  weapon?: Weapon;
}

/** The initiative, then each tie-break. */
export const scoresOf = ({ called, rolls }: Fighter): number[] => [
  ...(called === undefined ? [] : [called]),
  ...rolls.map(diceTotal),
];

/** Negative when `a` goes first; zero while the rolls made so far cannot tell them apart. */
function compare(a: Fighter, b: Fighter): number {
  const others = scoresOf(b);
  return scoresOf(a).reduce((lead, own, index) => lead || (others[index] ?? own) - own, 0);
}

/** Who has to roll next. A latecomer who ties first catches up with the other's tie-breaks. */
export const stillTied = (fighters: readonly Fighter[]): Fighter[] =>
  fighters.filter((one) =>
    fighters.some((other) => other !== one && scoresOf(one).length <= scoresOf(other).length && !compare(one, other)),
  );

/** Has everyone tied roll again until nobody is. Nothing if `rollAgain` gives no dice. */
export async function breakTies(
  fighters: readonly Fighter[],
  rollAgain: (sheet: string) => Promise<Dice | undefined>,
): Promise<Fighter[] | undefined> {
  const rolled = [...fighters];
  for (let tied = stillTied(rolled); tied.length; tied = stillTied(rolled)) {
    for (const fighter of tied) {
      const dice = await rollAgain(fighter.sheet);
      if (!dice) return;
      rolled[rolled.indexOf(fighter)] = { ...fighter, rolls: [...fighter.rolls, dice] };
    }
  }
  return rolled;
}

export const inInitiativeOrder = (fighters: readonly Fighter[]): Fighter[] => fighters.toSorted(compare);

/** Each newcomer goes before the first whom they beat, so that an order set by hand is kept. */
export const withNewcomers = (order: readonly Fighter[], newcomers: readonly Fighter[]): Fighter[] =>
  inInitiativeOrder(newcomers).reduce(
    (sofar, one) => {
      const place = sofar.findIndex((other) => compare(one, other) < 0);
      return sofar.toSpliced(place < 0 ? sofar.length : place, 0, one);
    },
    [...order],
  );

export interface Fight {
  order: Fighter[];
  round: number;
  /** The sheet whose turn it is. */
  turn: string;
}

/** The fight one turn on, or nothing if nobody can act. */
export function nextTurn(fight: Fight, canAct: (sheet: string) => boolean): Fight | undefined {
  const now = fight.order.findIndex(({ sheet }) => sheet === fight.turn);
  const later = fight.order.find(({ sheet }, index) => index > now && canAct(sheet));
  const next = later ?? fight.order.find(({ sheet }) => canAct(sheet));
  return next && { ...fight, turn: next.sheet, round: fight.round + (later ? 0 : 1) };
}
