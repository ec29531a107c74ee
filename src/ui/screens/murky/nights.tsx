import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { streakOn } from "../../../murky/daily.ts";
import { personaOf } from "../../../murky/persona.ts";
import { summaryOf } from "../../../murky/record.ts";
import { triesOnRecordQuery } from "../../../state/past-games.ts";
import { soloOf } from "../../../state/solo.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { plural } from "../../kit/words.ts";
import { useApp } from "../../parts/use-app.ts";
import { useQuery } from "../../parts/use-query.ts";
import { dateOfDay, dayOfMonth, outcomeOf } from "./labels.ts";
import { playDay } from "./moves.ts";

const PAGE = 18;

export const DEALT_NOTE =
  "Its dice are dealt, not rolled: every phone gets the same ones, and best play wins with them. Your first try goes on record, with no odds, coach or Undo.";

/** Each day's county, and how its first try went. */
export function NightsDialog(): JSX.Element {
  const app = useApp();
  const today = soloOf(app).today();
  const onRecord = useQuery(triesOnRecordQuery);
  const [last, setLast] = useState(today);
  const [chosen, choose] = useState(today);
  const first = onRecord?.get(chosen);
  const summary = first && summaryOf(first);

  function dayButton(day: number): JSX.Element {
    const game = onRecord?.get(day);
    const result = game && summaryOf(game);
    const [tone, sign] = result
      ? result.ending === "won"
        ? ["good", "✓"]
        : ["bad", "✕"]
      : ["plain", game ? "…" : "·"];
    return (
      <Button
        key={day}
        class={`${tone}-news`}
        label={`${dateOfDay(day)}: ${game ? outcomeOf(summaryOf(game)) : "not played"}`}
        hint={sign}
        pressed={day === chosen}
        onClick={() => choose(day)}
      >
        {dayOfMonth(day)}
      </Button>
    );
  }

  const actions = (
    <>
      {summary && (
        <a class="button" href={`#/murky/story/${first.id}`}>
          The first try
        </a>
      )}
      <Button class="primary" onClick={() => playDay(app, chosen)}>
        {summary ? "Try it again" : first ? "Carry on" : "Set out"}
      </Button>
    </>
  );
  return (
    <Dialog title="A county a night" actions={actions}>
      <div class="row pager">
        <Button icon="back" label="Earlier" repeats onClick={() => setLast(last - PAGE)} />
        <small>
          {dateOfDay(last - PAGE + 1)} to {dateOfDay(last)}
        </small>
        <Button icon="next" label="Later" repeats disabled={last >= today} onClick={() => setLast(last + PAGE)} />
      </div>
      <div class="nights">{Array.from({ length: PAGE }, (_, index) => dayButton(last - PAGE + 1 + index))}</div>
      <p role="status" class="chosen-night">
        <b>{chosen === today ? "Tonight" : dateOfDay(chosen)}:</b>{" "}
        {first ? `${personaOf(first).name}, ${outcomeOf(summaryOf(first))}.` : "nobody has set out yet."}
      </p>
      <p class="aside">
        {DEALT_NOTE} Set out on the day, and win, to add to your streak:{" "}
        <b>{plural(onRecord ? streakOn(today, onRecord) : 0, "night")}</b>.
      </p>
    </Dialog>
  );
}

export const NightsButton = (): JSX.Element => (
  <Button onClick={() => openDialog(<NightsDialog />)}>Earlier nights</Button>
);
