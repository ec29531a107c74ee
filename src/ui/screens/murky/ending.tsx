import type { JSX } from "preact";
import type { SoloGame } from "../../../campaign/solo.ts";
import { CHOICE_NAMES } from "../../../murky/readings.ts";
import { summaryOf } from "../../../murky/record.ts";
import type { Review } from "../../../murky/review.ts";
import { verdictOf } from "../../../murky/story.ts";
import { chanceText } from "./use-chances.ts";

export const marksOf = ({ gentler, typed, usedUndo }: SoloGame): string[] =>
  [gentler && "gentler county", typed && "own dice", usedUndo && "used Undo"].filter((mark) => mark !== false);

function Plot({ review: { chances, costliest } }: { review: Review }): JSX.Element {
  const peak = Math.max(...chances);
  const turns = chances.length - 1;
  const points = chances.map((chance, turn) => `${(100 * turn) / turns},${100 - (100 * chance) / peak}`).join(" ");
  // A win's last point is 100%, which says nothing.
  const best = Math.max(...chances.slice(0, -1));
  const peakTurn = chances.indexOf(best);
  const summary = `You set out at ${chanceText(chances[0] ?? 0)}${peakTurn ? ` and reached ${chanceText(best)} on turn ${peakTurn}` : ", your best"}`;
  return (
    <figure class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The chance of winning, turn by turn">
        <polygon points={`0,100 ${points} 100,100`} />
        <polyline points={points} />
        {costliest && <path d={`M${(100 * costliest.turn) / turns} 0v100`} />}
      </svg>
      <figcaption>
        {summary}.{" "}
        {costliest
          ? `Your costliest choice was “${CHOICE_NAMES[costliest.chosen.choice]}” on turn ${costliest.turn}: it left ${chanceText(costliest.chosen.chance, 2)}, where “${CHOICE_NAMES[costliest.best.choice]}” left ${chanceText(costliest.best.chance, 2)}.`
          : "Best play could have done no better."}
      </figcaption>
    </figure>
  );
}

export function Ending({ game, review }: { game: SoloGame; review?: Review }): JSX.Element {
  const won = summaryOf(game)?.ending === "won";
  const marks = marksOf(game);
  return (
    <section class={won ? "ending good-news" : "ending bad-news"} aria-label="The ending">
      <div role="status">
        <h2>{won ? "The county is free" : "The county keeps you"}</h2>
        <p>
          {verdictOf(game)} {marks.length > 0 && <small>({marks.join(", ")})</small>}
        </p>
      </div>
      {review && <Plot review={review} />}
    </section>
  );
}
