import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { SoloGame } from "../../../campaign/solo.ts";
import type { Turn } from "../../../murky/narration.ts";
import { personaOf } from "../../../murky/persona.ts";
import { dateOfDay } from "./labels.ts";
import { TurnLines } from "./lines.tsx";
import { DEALT_NOTE } from "./nights.tsx";

/** Enough for the longest likely run of uneventful turns; the story has the rest. */
const TURNS_SHOWN = 16;

/** Who has come to the county, and why. */
export function Introduction({ game }: { game: SoloGame }): JSX.Element {
  const { name, reason } = personaOf(game);
  return (
    <div class="introduction">
      {reason && (
        <p class="recalled">
          You are {name}. {reason}
        </p>
      )}
      {game.daily && !game.daily.retry && (
        <small>
          The county of {dateOfDay(game.daily.day)}. {DEALT_NOTE}
        </small>
      )}
    </div>
  );
}

export function Feed({ game, turns }: { game: SoloGame; turns: readonly Turn[] }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  // It is laid out from the bottom, so 0 is the newest line. Each move comes back to that.
  useLayoutEffect(() => element.current?.scrollTo(0, 0), [game.answers]);
  const first = Math.max(0, turns.length - TURNS_SHOWN);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <div class="feed" role="log" aria-label="What happened" tabIndex={0} ref={element}>
      <div>
        {turns.slice(first).map((turn, index) => (
          <TurnLines key={first + index} turn={turn} number={first + index}>
            {first + index === 0 && <Introduction game={game} />}
          </TurnLines>
        ))}
      </div>
    </div>
  );
}
