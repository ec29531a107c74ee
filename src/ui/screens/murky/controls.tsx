import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SoloGame } from "../../../campaign/solo.ts";
import { askOf, isBetweenTurns } from "../../../murky/engine.ts";
import { decide, search, searchUntilEventful } from "../../../murky/play.ts";
import { CHOICE_NAMES, promptOf, risksOf, stakesOf, writeStakes } from "../../../murky/readings.ts";
import type { OptionChance } from "../../../murky/solver.ts";
import type { Choice, State } from "../../../murky/steps.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { toast } from "../../kit/toast.tsx";
import { FaceKeys } from "../../parts/dice/keypad.tsx";
import { useApp } from "../../parts/use-app.ts";
import { answer, answersShown, die, newGame, skipConflict } from "./moves.ts";
import { OptionsDialog } from "./options.tsx";
import { chanceText } from "./use-chances.ts";

interface ControlsProps {
  game: SoloGame;
  state: State;
  options?: OptionChance[];
}

function Choices({ game, state, options = [], choices }: ControlsProps & { choices: readonly Choice[] }): JSX.Element {
  const app = useApp();
  const { prefs } = app;
  const { coach, ownDice } = prefs.value;
  const best = Math.max(...options.map(({ chance }) => chance));
  return (
    <fieldset class="row choices" aria-label={promptOf(state)}>
      {choices.map((choice, index) => {
        const chance = options.find((option) => option.choice === choice)?.chance;
        const advice = chance === undefined ? "…" : `${chanceText(chance, 2)}${best - chance < 1e-9 ? ", best" : ""}`;
        return (
          <Button
            key={choice}
            class="big"
            hint={coach ? advice : writeStakes(risksOf(state, choice)) || undefined}
            shortcut={`${index + 1}`}
            onClick={() => answer(app, game, ownDice ? choice : decide(state, choice, die))}
          >
            {CHOICE_NAMES[choice]}
          </Button>
        );
      })}
    </fieldset>
  );
}

async function startOver(app: App): Promise<void> {
  if (await newGame(app)) toast("Your last game is under Past games. Undo brings it back.");
}

export function Controls(props: ControlsProps): JSX.Element {
  const app = useApp();
  const { prefs } = app;
  const { game, state } = props;
  const ask = askOf(state);
  const { ownDice } = prefs.value;
  const [searchingFrom, setSearchingFrom] = useState<SoloGame>();
  const isWatching = answersShown.value !== undefined;
  const isOver = !isWatching && ask.kind === "nothing";

  if (ownDice && ask.kind === "die" && !isWatching && (!isBetweenTurns(state) || searchingFrom === game)) {
    return (
      <div class="stack options own-die">
        <p aria-live="polite">
          <b>{promptOf(state)}</b> <small>{ask.purpose !== "stat" && writeStakes(stakesOf(state))}</small>
        </p>
        <FaceKeys kind="base" onEnter={(face) => answer(app, game, `${face}`, true)} />
      </div>
    );
  }
  return (
    <div class="stack options">
      <div class="row asides">
        <Button icon="sliders" label="Help, record and options" onClick={() => openDialog(<OptionsDialog />)} />
        {isOver ? (
          <>
            <a class="button" href="#/murky/story">
              The story
            </a>
            <a class="button" href="#/murky/record">
              Past games
            </a>
          </>
        ) : (
          <>
            <Button onClick={() => startOver(app)}>New game</Button>
            <Button
              disabled={isWatching || ownDice || ask.kind !== "die"}
              shortcut="U"
              onClick={() => answer(app, game, searchUntilEventful(state, die))}
            >
              Until something happens
            </Button>
          </>
        )}
      </div>
      {ask.kind === "choice" && !isWatching ? (
        <Choices {...props} choices={ask.options} />
      ) : isOver ? (
        <NewGameButton />
      ) : (
        <Button
          class={isWatching ? "big" : "primary big"}
          repeats={!isWatching}
          shortcut="R Space"
          onClick={
            isWatching ? skipConflict : () => (ownDice ? setSearchingFrom(game) : answer(app, game, search(state, die)))
          }
        >
          {isWatching ? "Skip" : "Search"}
        </Button>
      )}
    </div>
  );
}

export function NewGameButton(): JSX.Element {
  const app = useApp();
  return (
    <Button class="primary big" shortcut="R Space" onClick={() => newGame(app)}>
      New game
    </Button>
  );
}
