import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { Die, type DieWanted, nameOfDie } from "./die.tsx";
import "./keypad.css";

export interface EnteredDie extends DieWanted {
  face: number;
}

interface EnteredDiceProps {
  dice: EnteredDie[];
  /** The one being entered again. */
  chosen?: number;
  onChoose(index: number): void;
}

/** Faces that a player has entered, each a button to correct it. */
export const EnteredDice = ({ dice, chosen, onChoose }: EnteredDiceProps): JSX.Element => (
  <div class="entered-dice">
    {dice.map((die, index) => (
      <Button
        key={index}
        label={`Correct ${nameOfDie(die)}`}
        pressed={index === chosen}
        onClick={() => onChoose(index)}
      >
        <span aria-hidden="true">{(die.sides ?? 6) === 6 ? <Die kind={die.kind} face={die.face} /> : die.face}</span>
      </Button>
    ))}
  </div>
);
