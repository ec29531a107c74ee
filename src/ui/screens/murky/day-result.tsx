import type { JSX } from "preact";
import type { SoloGame } from "../../../campaign/solo.ts";
import type { Comparison } from "../../../murky/best-play.ts";
import { type Daily, streakOn } from "../../../murky/daily.ts";
import { narrate } from "../../../murky/narration.ts";
import { CHOICE_NAMES } from "../../../murky/readings.ts";
import { summaryOf } from "../../../murky/record.ts";
import { verdictOf } from "../../../murky/story.ts";
import { triesOnRecordQuery } from "../../../state/past-games.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { sendText } from "../../kit/send-text.ts";
import { plural } from "../../kit/words.ts";
import { useApp } from "../../parts/use-app.ts";
import { useQuery } from "../../parts/use-query.ts";
import { dateOfDay, outcomeOf } from "./labels.ts";
import { TurnLines } from "./lines.tsx";
import { playDay } from "./moves.ts";
import type { Chances } from "./solver.worker.ts";

function BestPlayDialog({ best, parting }: Comparison): JSX.Element {
  return (
    <Dialog title="Best play">
      {parting ? (
        <>
          <p>
            You first differed on turn {parting.turn}. You chose <b>{CHOICE_NAMES[parting.chosen]}</b>, and best play
            chose <b>{CHOICE_NAMES[parting.instead]}</b>
            {parting.wasAsGood && ", at just the same odds"}. From there it went like this:
          </p>
          {narrate(best).map(
            (turn, number) => number >= parting.turn && <TurnLines key={number} turn={turn} number={number} />,
          )}
          <p class="recalled">{verdictOf(best)}</p>
        </>
      ) : (
        <p>You made every choice just as best play did.</p>
      )}
    </Dialog>
  );
}

/** It names no place, choice or cause, so it spoils nothing for someone who has yet to play. */
function resultText(game: SoloGame, { day, late }: Daily, wasBest: readonly boolean[], streak: number): string {
  const lamps = wasBest.map((isBest) => (isBest ? "🟡" : "⚫")).join("");
  return [
    `Murky County, ${dateOfDay(day)}${late ? " (played later)" : ""}`,
    `I ${outcomeOf(summaryOf(game))}.`,
    lamps && `${lamps} ${wasBest.filter(Boolean).length} of ${plural(wasBest.length, "choice")} at the best odds`,
    streak && `Streak: ${plural(streak, "night")}`,
  ]
    .filter(Boolean)
    .join("\n");
}

interface DayResultProps {
  game: SoloGame;
  daily: Daily;
  chances?: Chances;
}

/** What follows a finished try at a day's county. */
export function DayResult({ game, daily, chances }: DayResultProps): JSX.Element {
  const app = useApp();
  const onRecord = useQuery(triesOnRecordQuery);
  const first = onRecord?.get(daily.day);
  const streak = onRecord && !daily.late ? streakOn(daily.day, onRecord) : 0;
  const isOnRecord = first ? first.id === game.id : !daily.retry;
  const { review, comparison } = chances ?? {};
  return (
    <div class="day-result">
      <p>
        <b>{dateOfDay(daily.day)}.</b>{" "}
        {isOnRecord ? "This try is on record." : first && `On record: ${outcomeOf(summaryOf(first))}.`}{" "}
        {streak > 0 && `Streak: ${plural(streak, "night")}.`}
      </p>
      <div class="row">
        {isOnRecord && (
          <Button
            disabled={!review || !onRecord}
            onClick={() => review && sendText("Murky County", resultText(game, daily, review.wasBest, streak))}
          >
            Share result
          </Button>
        )}
        <Button onClick={() => playDay(app, daily.day)}>Try it again</Button>
        <Button disabled={!comparison} onClick={() => comparison && openDialog(<BestPlayDialog {...comparison} />)}>
          See best play
        </Button>
      </div>
    </div>
  );
}
