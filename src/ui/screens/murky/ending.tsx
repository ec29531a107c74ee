import type { JSX } from "preact";
import type { SoloGame } from "../../../campaign/solo.ts";
import { epitaphOf } from "../../../murky/epitaphs.ts";
import type { Ending as EndingName } from "../../../murky/steps.ts";
import { verdictOf } from "../../../murky/story.ts";
import { DayResult } from "./day-result.tsx";
import { EndingPicture } from "./ending-picture.tsx";
import { marksOf } from "./labels.ts";
import { Plot } from "./plot.tsx";
import type { Chances } from "./solver.worker.ts";
import "./ending.css";

interface EndingProps {
  game: SoloGame;
  ending: EndingName;
  chances?: Chances;
}

export function Ending({ game, ending, chances }: EndingProps): JSX.Element {
  const { title, text } = epitaphOf(game, ending);
  const marks = marksOf(game).join(", ");
  return (
    <section class={ending === "won" ? "ending triumph" : "ending"} aria-label="The ending">
      <EndingPicture ending={ending} />
      <div role="status" class="epitaph">
        <h2>{title}</h2>
        <p>{text}</p>
        <small>
          {verdictOf(game)} {marks && `(${marks})`}
        </small>
      </div>
      {game.daily && <DayResult game={game} daily={game.daily} chances={chances} />}
      {chances?.review && <Plot {...chances.review} />}
    </section>
  );
}
