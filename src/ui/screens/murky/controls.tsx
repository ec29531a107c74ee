import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { SoloGame } from "../../../campaign/solo.ts";
import { askOf, isBetweenTurns } from "../../../murky/engine.ts";
import { replay } from "../../../murky/game.ts";
import { search, searchUntilEventful } from "../../../murky/play.ts";
import { promptOf, stakesOf, writeStakes } from "../../../murky/readings.ts";
import type { OptionChance } from "../../../murky/solver.ts";
import { Button } from "../../kit/button.tsx";
import { isDoubleTap, isSecondTap } from "../../kit/double-tap.ts";
import { FaceKeys } from "../../parts/dice/keypad.tsx";
import { useApp } from "../../parts/use-app.ts";
import { Choices } from "./choices.tsx";
import { answer, dieFor, usesOwnDice } from "./moves.ts";
import type { Throwing } from "./use-throw.ts";

/** As a Conflict opens, Throw waits this long, so that a finger that was tapping Search has time to stop. */
const ENTRANCE_MS = 900;

/** The words lie where Search was, so that a finger that goes on tapping enters no die. */
function OwnDie({ game, onCancel }: { game: SoloGame; onCancel?(): void }): JSX.Element {
  const app = useApp();
  const { state } = replay(game);
  const { purpose } = askOf(state);
  return (
    <div class="moves own-die">
      <FaceKeys kind="base" onEnter={(face) => answer(app, game, `${face}`, "typed")} />
      <div class="row">
        <p aria-live="polite">
          <b>{promptOf(state)}</b>{" "}
          <small>{purpose !== "stat" && purpose !== "round" && writeStakes(stakesOf(state))}</small>
        </p>
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
      </div>
    </div>
  );
}

/** True for the first moments of a Conflict. */
function useEntrance(isFirstRound: boolean): boolean {
  const [isOver, setOver] = useState(isFirstRound);
  useLayoutEffect(() => {
    if (!isFirstRound) return setOver(false);
    const timer = setTimeout(setOver, ENTRANCE_MS, true);
    return () => clearTimeout(timer);
  }, [isFirstRound]);
  return isFirstRound && !isOver;
}

interface ControlsProps extends Throwing {
  advice?: readonly OptionChance[];
}

/** A choice never takes the place of Search or of its neighbor, so that steady tapping cannot answer one. */
export function Controls({ shown: game, isHeld, throwDie, advice }: ControlsProps): JSX.Element {
  const app = useApp();
  const { state } = replay(game);
  const ask = askOf(state);
  const ownDice = usesOwnDice(app, game);
  const [searchingFrom, setSearchingFrom] = useState<SoloGame>();
  const isEntering = useEntrance(ask.purpose === "round" && ask.stat === 0);

  if (ownDice && ask.kind === "die" && !isHeld) {
    if (!isBetweenTurns(state)) return <OwnDie game={game} />;
    if (searchingFrom === game) return <OwnDie game={game} onCancel={() => setSearchingFrom(undefined)} />;
  }

  function searchOnce(event: MouseEvent): void {
    if (isDoubleTap(event) && isSecondTap(event)) return;
    if (ownDice) setSearchingFrom(game);
    else void answer(app, game, search(state, dieFor(game)));
  }

  const isThrow = ask.purpose === "round" || isHeld;
  const mustChoose = ask.kind === "choice";
  return (
    <div class="moves">
      {mustChoose && <Choices game={game} choices={ask.options} advice={advice} />}
      <div class="row">
        <Button
          class="primary big"
          disabled={mustChoose || isEntering || isHeld}
          repeats={!isThrow}
          shortcut="R Space"
          onClick={isThrow ? () => throwDie() : searchOnce}
        >
          {isThrow ? "Throw" : "Search"}
        </Button>
        {!isThrow && !ownDice && (
          <Button
            class="until"
            disabled={mustChoose}
            shortcut="U"
            onClick={() => answer(app, game, searchUntilEventful(state, dieFor(game)))}
          >
            Until something happens
          </Button>
        )}
      </div>
    </div>
  );
}
