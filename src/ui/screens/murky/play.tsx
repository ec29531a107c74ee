import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SoloGame } from "../../../campaign/solo.ts";
import { isFirstTry } from "../../../murky/daily.ts";
import { askOf } from "../../../murky/engine.ts";
import { replay } from "../../../murky/game.ts";
import { narrate } from "../../../murky/narration.ts";
import { personaOf } from "../../../murky/persona.ts";
import { soloOf } from "../../../state/solo.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { Screen } from "../../kit/screen.tsx";
import { UndoButtons } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { hasSolverFailed, useChances } from "./ask-solver.ts";
import { Conflict } from "./conflict.tsx";
import { Controls } from "./controls.tsx";
import { Ending } from "./ending.tsx";
import { Feed } from "./feed.tsx";
import { chanceText } from "./figures.ts";
import { marksOf } from "./labels.ts";
import { CountyMap } from "./map.tsx";
import { usesOwnDice } from "./moves.ts";
import { OptionsDialog, RecordLinks } from "./options.tsx";
import { Standing } from "./standing.tsx";
import { NewGameButton, TonightButton } from "./start-buttons.tsx";
import { useThrow } from "./use-throw.ts";

function WinChance({ chance }: { chance?: number }): JSX.Element {
  // The next figure is a millisecond away, so the last one stays up rather than flicker.
  const last = useRef(chance);
  last.current = hasSolverFailed.value ? undefined : (chance ?? last.current);
  return (
    <div class="win-chance">
      <section aria-label="Win chance" aria-busy={chance === undefined}>
        {last.current === undefined ? "…" : chanceText(last.current)}
      </section>
      <small>{hasSolverFailed.value ? "reload for odds" : "to win"}</small>
    </div>
  );
}

/** At the top, out of the way of a thumb that is playing. */
const Toolbar = ({ isOver }: { isOver: boolean }): JSX.Element => (
  <div class="row toolbar">
    {isOver ? (
      <RecordLinks />
    ) : (
      <>
        <TonightButton />
        <NewGameButton />
      </>
    )}
    <Button icon="sliders" label="Help, record and options" onClick={() => openDialog(<OptionsDialog />)} />
  </div>
);

/** Words lie where Search and Throw were, so that a finger that goes on tapping cannot wipe the ending. */
const WhatNext = ({ game }: { game: SoloGame }): JSX.Element => (
  <div class="moves">
    <div class="row starts">
      <TonightButton />
      <NewGameButton class="primary" shortcut="N" />
    </div>
    <p class="afterword">
      {game.daily
        ? "There is a new county every night, and the earlier ones are still out there."
        : `Even best play wins only 1 game in ${game.gentler ? 10 : 20}. Each night’s county can be won.`}
    </p>
  </div>
);

export function Play({ game: saved }: { game: SoloGame }): JSX.Element {
  const app = useApp();
  const throwing = useThrow(saved);
  const { shown: game, isHeld, comingFace, throwDie } = throwing;
  const { state, turn } = replay(game);
  const turns = useMemo(() => narrate(game), [game]);
  const { path = [], lines = [] } = turns.at(-1) ?? {};
  const ask = askOf(state);
  const ending = ask.kind === "nothing" && !isHeld && ask.ending;
  const isConflict = !ending && lines.some(({ tone }) => tone === "danger");
  const investigator = state.investigator.classStat === null ? undefined : state.investigator;
  const [showsOdds, coaches] = isFirstTry(game) ? [] : [app.prefs.value.winChance, app.prefs.value.coach];
  const chances = useChances(investigator && (showsOdds || coaches || ending) ? game : undefined);

  // Where very large text makes the screen scroll, each move brings its news into view.
  useLayoutEffect(() => {
    const contents = document.querySelector(".murky .contents");
    contents?.scrollTo(0, ending ? 0 : contents.scrollHeight);
  }, [game.id, game.answers, ending]);

  const corner = (
    <>
      {showsOdds && <WinChance key={game.id} chance={chances?.chance} />}
      <UndoButtons history={soloOf(app)} compact />
    </>
  );
  return (
    <Screen
      class={`murky wide${ending || isConflict ? " staged" : ""}`}
      title={personaOf(game).name}
      subtitle={[turn ? `Turn ${turn}` : "Setting out", ...marksOf(game)].join(", ")}
      corner={corner}
    >
      <Toolbar isOver={!!ending} />
      <Standing investigator={state.investigator} />
      {ending ? (
        <Ending game={game} ending={ending} chances={chances} />
      ) : isConflict ? (
        <Conflict
          lines={lines}
          state={state}
          comingFace={comingFace}
          throwDie={ask.purpose === "round" && !isHeld && !usesOwnDice(app, game) ? throwDie : undefined}
        />
      ) : (
        <CountyMap path={path} night={lines.at(-1)?.night ?? false} investigator={investigator} />
      )}
      <Feed key={game.id} game={game} turns={turns} />
      {ending ? (
        <WhatNext game={game} />
      ) : (
        <Controls {...throwing} advice={coaches ? (chances?.options ?? []) : undefined} />
      )}
    </Screen>
  );
}
