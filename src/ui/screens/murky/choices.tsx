import type { JSX } from "preact";
import type { SoloGame } from "../../../campaign/solo.ts";
import { replay } from "../../../murky/game.ts";
import { decide } from "../../../murky/play.ts";
import { CHOICE_NAMES, promptOf, risksOf, writeStakes } from "../../../murky/readings.ts";
import type { OptionChance } from "../../../murky/solver.ts";
import type { Choice } from "../../../murky/steps.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../../parts/use-app.ts";
import { compareChances } from "./figures.ts";
import { answer, dieFor, usesOwnDice } from "./moves.ts";

interface ChoicesProps {
  game: SoloGame;
  choices: readonly Choice[];
  /** The coach's figures, in the same order. Empty while they are worked out. */
  advice?: readonly OptionChance[];
}

export function Choices({ game, choices, advice }: ChoicesProps): JSX.Element {
  const app = useApp();
  const { state } = replay(game);
  const figures = advice && compareChances(advice.map(({ chance }) => chance));
  function hintFor(choice: Choice, index: number): string | undefined {
    if (!figures) return writeStakes(risksOf(state, choice)) || undefined;
    const figure = figures[index];
    return figure ? `${figure.text}${figure.isBest ? ", best" : ""}` : "…";
  }
  return (
    <fieldset class="row choice-row" aria-label={promptOf(state)}>
      {choices.map((choice, index) => (
        <Button
          key={choice}
          class="big"
          hint={hintFor(choice, index)}
          shortcut={`${index + 1}`}
          onClick={() => answer(app, game, usesOwnDice(app, game) ? choice : decide(state, choice, dieFor(game)))}
        >
          {CHOICE_NAMES[choice]}
        </Button>
      ))}
    </fieldset>
  );
}
