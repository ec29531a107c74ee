import { MARK_NAMES, STATUS_NAMES, type Stat } from "./investigator.ts";
import { type Stake, stakesOf } from "./readings.ts";
import type { GameEvent, State } from "./steps.ts";

/** What the next die of a Conflict has to do. */
interface Need {
  /** Such as "You need a 3". */
  headline: string;
  /** A sentence for each thing that the die can do, the best first. */
  stakes: string;
  /** It can win or lose the game. */
  decides: boolean;
}

const has = ({ result }: Stake, ...types: GameEvent["type"][]): boolean =>
  result.some(({ type }) => types.includes(type));

const loses = (stake: Stake): boolean => has(stake, "sufferedTwice", "overwhelmed");

function facesOf({ first, last }: Stake): string {
  if (first === last) return `A ${first}`;
  if (first > 1) return `A ${first} or more`;
  return last < 6 ? `A ${last} or less` : "Any die";
}

function effectOf(stake: Stake, stat: Stat): string {
  if (has(stake, "won")) return "wins the game";
  if (has(stake, "marked")) return `leaves it ${MARK_NAMES[stat]}`;
  if (has(stake, "tied")) return "ends the Conflict";
  const again = has(stake, "sufferedTwice") ? " again" : "";
  return `leaves you ${STATUS_NAMES[stat]}${again}${loses(stake) ? ", and you lose" : ""}`;
}

function headlineOf(best: Stake): string {
  if (has(best, "marked")) return best.first > 1 ? `You need a ${best.first}` : "You cannot miss";
  return has(best, "tied") ? `Only a ${best.first} gets you out` : "It is too strong for you";
}

/** For a state that asks for the round fought with `stat`. */
export function needOf(state: State, stat: Stat): Need {
  const stakes = stakesOf(state).reverse();
  return {
    headline: headlineOf(stakes[0] as Stake),
    stakes: stakes.map((stake) => `${facesOf(stake)} ${effectOf(stake, stat)}.`).join(" "),
    decides: stakes.some((stake) => loses(stake) || has(stake, "won")),
  };
}
