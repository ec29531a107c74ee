import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { Die, type FeltDie, nameOfDie } from "./die.tsx";
import "./die-buttons.css";

interface DieButtonsProps {
  dice: readonly FeltDie[];
  /** What a tap does, such as "Correct". */
  verb: string;
  chosen?: number;
  onChoose(index: number): void;
}

export const DieButtons = ({ dice, verb, chosen, onChoose }: DieButtonsProps): JSX.Element => (
  <div class="die-buttons">
    {dice.map((die, index) => {
      const { kind, face, sides = 6 } = die;
      return (
        <Button
          key={index}
          label={`${verb} ${nameOfDie(die)}`}
          hint={sides === 6 ? undefined : `${kind === "fear" ? "−" : ""}d${sides}`}
          pressed={chosen === index || undefined}
          onClick={() => onChoose(index)}
        >
          <span aria-hidden="true">{sides === 6 ? <Die kind={kind} face={face} /> : face}</span>
        </Button>
      );
    })}
  </div>
);
