import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SoloGame } from "../../../campaign/solo.ts";
import { askOf } from "../../../murky/engine.ts";
import { replay } from "../../../murky/game.ts";
import { CLASS_NAMES, holds, type Investigator, STAT_NAMES, STATS, STATUS_NAMES } from "../../../murky/investigator.ts";
import { narrate } from "../../../murky/narration.ts";
import { soloOf } from "../../../state/solo.ts";
import { Screen } from "../../kit/screen.tsx";
import { UndoButtons } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { Conflict } from "./conflict.tsx";
import { Controls } from "./controls.tsx";
import { Ending, marksOf } from "./ending.tsx";
import { TurnLines } from "./lines.tsx";
import { CountyMap } from "./map.tsx";
import { answersShown, skipConflict } from "./moves.ts";
import { chanceText, hasSolverFailed, useChances } from "./use-chances.ts";

const ROUND_MS = 1100;
/** Enough for the longest likely run of uneventful turns; the story has the rest. */
const TURNS_SHOWN = 16;

const PARCEL = { unvisited: "not visited", visited: "parcel awaited", collected: "parcel collected" };

const InvestigatorPanel = ({ investigator }: { investigator: Investigator }): JSX.Element => (
  <section class="investigator" aria-label="Investigator">
    <h2>{investigator.classStat === null ? "A stranger" : CLASS_NAMES[investigator.classStat]}</h2>{" "}
    {STATS.map((stat) => (
      <p
        key={stat}
        class={`stat${holds(investigator, stat) ? " ailing" : ""}${stat === investigator.classStat ? " calling" : ""}`}
      >
        <small>{STAT_NAMES[stat]}</small> <b>{investigator.stats[stat] || "?"}</b>{" "}
      </p>
    ))}
    {STATS.map((stat) => (
      <small key={stat} class="status">
        {holds(investigator, stat) && `${STATUS_NAMES[stat]} `}
      </small>
    ))}
  </section>
);

function WinChance({ game, chance }: { game: SoloGame; chance?: number }): JSX.Element {
  // The next figure is a millisecond away, so the last one stays up rather than flicker.
  const last = useRef<{ id: string; chance: number } | undefined>(undefined);
  if (chance !== undefined) last.current = { id: game.id, chance };
  const known = last.current?.id === game.id && !hasSolverFailed.value ? last.current.chance : undefined;
  return (
    <div class="win-chance">
      <section aria-label="Win chance" aria-busy={chance === undefined}>
        {known === undefined ? "…" : chanceText(known)}
      </section>
      <small>{hasSolverFailed.value ? "reload for odds" : "to win"}</small>
    </div>
  );
}

/** Shows a saved Conflict a round at a time, and lingers on the last. */
function useRoundByRound({ answers }: SoloGame): void {
  const count = answersShown.value;
  useLayoutEffect(() => {
    if (count === undefined) return;
    const timer = setTimeout(() => {
      answersShown.value = count < answers.length ? count + 1 : undefined;
    }, ROUND_MS);
    return () => clearTimeout(timer);
  }, [count, answers]);
  useLayoutEffect(() => skipConflict, []);
}

export function Play({ game: saved }: { game: SoloGame }): JSX.Element {
  const app = useApp();
  const { prefs } = app;
  const solo = soloOf(app);
  useRoundByRound(saved);
  const game = useMemo(
    () => ({ ...saved, answers: saved.answers.slice(0, answersShown.value) }),
    [saved, answersShown.value],
  );
  const { state, turn, turns } = useMemo(() => ({ ...replay(game), turns: narrate(game) }), [game]);
  const { investigator } = state;
  const { winChance, coach } = prefs.value;
  const isOver = askOf(state).kind === "nothing" && answersShown.value === undefined;
  const chances = useChances(investigator.classStat !== null && (winChance || coach || isOver) ? game : undefined);
  const { path = [], lines = [] } = turns.at(-1) ?? {};
  const corner = (
    <>
      {winChance && <WinChance game={game} chance={chances?.chance} />}
      <UndoButtons history={solo} compact onStep={skipConflict} />
    </>
  );
  return (
    <Screen
      class="murky wide"
      title="Murky County"
      subtitle={[turn ? `Turn ${turn}` : "Setting out", ...marksOf(game)].join(", ")}
      corner={corner}
    >
      <div class="standing">
        <InvestigatorPanel investigator={investigator} />
        <p class="errands">
          <span>Post Office: {PARCEL[investigator.postOffice]}</span>{" "}
          <span>Crenshaw’s gift: {investigator.giftTaken ? "taken" : "unclaimed"}</span>
        </p>
      </div>
      <div class="scene">
        {isOver ? (
          <Ending game={game} review={chances?.review} />
        ) : lines.some(({ tone }) => tone === "danger") ? (
          <Conflict lines={lines} state={state} />
        ) : (
          <CountyMap path={path} night={lines.at(-1)?.night ?? false} />
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls. */}
      <div class="feed" role="log" aria-label="What happened" tabIndex={0} key={game.id}>
        <div>
          {turns.map(
            (one, number) => number > turn - TURNS_SHOWN && <TurnLines key={number} turn={one} number={number} />,
          )}
        </div>
      </div>
      <Controls game={game} state={state} options={chances?.options} />
    </Screen>
  );
}
