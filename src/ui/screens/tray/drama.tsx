import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Outcome } from "../../../small-towns/chart.ts";
import { isBetter } from "../../../small-towns/health.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { levelName } from "../../../small-towns/sheet.ts";
import { outcomeOf } from "../../../small-towns/test.ts";
import { FLIGHT_MS } from "../../../tumble/paths.ts";
import type { Flourish } from "../../parts/dice/feedback.ts";
import { playFlourish } from "../../parts/dice/feedback.ts";
import { useApp } from "../../parts/use-app.ts";
import "./drama.css";

const FLOURISHES: Partial<Record<Outcome, Flourish>> = {
  "Critical Success": "triumph",
  "Critical Failure": "disaster",
};

/** Whoever has just gone Down, or worse. */
const fallenAmong = (before: readonly Sheet[], now: readonly Sheet[]): Sheet | undefined =>
  now.find(({ id, level }) => {
    const was = before.find((sheet) => sheet.id === id)?.level;
    return was && isBetter(was, level) && !isBetter(level, "Down");
  });

/** Marks the moments that matter: a critical roll as it lands, and someone going Down or Gone. */
export function Drama(): JSX.Element | null {
  const app = useApp();
  const everyone = app.seats.everyone.value;
  const { parts, bookkeeping } = app.campaign.snapshot.value;
  const seen = useRef({ everyone, logged: bookkeeping.logged });
  const [fallen, setFallen] = useState<Sheet>();
  useLayoutEffect(() => {
    // Undo and Redo add nothing to the log, and replay no drama.
    const isNews = bookkeeping.logged > seen.current.logged;
    const faller = isNews ? fallenAmong(seen.current.everyone, everyone) : undefined;
    seen.current = { everyone, logged: bookkeeping.logged };
    setFallen(faller);
    if (faller) playFlourish(app, "fall");
    const flourish =
      isNews && parts.felt && parts.felt.id === bookkeeping.latest?.id && FLOURISHES[outcomeOf(parts.felt)];
    if (!flourish) return;
    const timer = setTimeout(playFlourish, document.querySelector("[data-flying]") ? FLIGHT_MS : 0, app, flourish);
    return () => clearTimeout(timer);
  }, [bookkeeping.latest?.id]);
  return fallen ? (
    <p key={fallen} class="fallen" onAnimationEnd={() => setFallen(undefined)}>
      {fallen.name} is {levelName(fallen)}
    </p>
  ) : null;
}
