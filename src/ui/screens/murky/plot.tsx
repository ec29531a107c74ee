import type { JSX } from "preact";
import { CHOICE_NAMES } from "../../../murky/readings.ts";
import type { Review } from "../../../murky/review.ts";
import { chanceText, compareChances } from "./figures.ts";

function mistakeText({ turn, chosen, best }: NonNullable<Review["costliest"]>): string | undefined {
  const [left, better] = compareChances([chosen.chance, best.chance]);
  if (left?.isBest) return undefined;
  return `Your costliest choice was “${CHOICE_NAMES[chosen.choice]}” on turn ${turn}: it left ${left?.text}, where “${CHOICE_NAMES[best.choice]}” left ${better?.text}.`;
}

function courseText(shown: Review["shown"]): string {
  // The last figure is all or nothing, which says no more than the ending.
  const { turn, chance } = shown.slice(0, -1).reduce((peak, one) => (one.chance > peak.chance ? one : peak));
  const [first, peak] = [chanceText(shown[0]?.chance ?? 0), chanceText(chance)];
  return `You set out at ${first}${peak === first ? " and never did better" : ` and reached ${peak} on turn ${turn}`}.`;
}

export function Plot({ shown, costliest, wasBest }: Review): JSX.Element {
  const top = Math.max(...shown.map(({ chance }) => chance));
  const turns = shown.at(-1)?.turn ?? 1;
  // The figures of one turn share its width.
  const points = shown.map(({ turn, chance }, index) => {
    const [from, to] = [shown.findIndex((one) => one.turn === turn), shown.findLastIndex((one) => one.turn === turn)];
    return `${(100 * (turn - (to - index) / (to - from + 1))) / turns},${100 - (100 * chance) / top}`;
  });
  const mistake = costliest && mistakeText(costliest);
  return (
    <figure class="plot">
      <h3>Your chance of winning</h3>
      <small>{chanceText(top)}</small>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The chance of winning, turn by turn">
        <polygon points={`0,100 ${points.join(" ")} 100,100`} />
        <polyline points={points.join(" ")} />
        {mistake && <path d={`M${(100 * (costliest.turn - 0.5)) / turns} 0v100`} />}
      </svg>
      <small class="floor">0%</small>
      <small class="span">
        <span>Start</span> <span>Turn {turns}</span>
      </small>
      <figcaption>
        {courseText(shown)} {mistake ?? (wasBest.length > 0 && "No choice of yours lowered it.")}
      </figcaption>
    </figure>
  );
}
