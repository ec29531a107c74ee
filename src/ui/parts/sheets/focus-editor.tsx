import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Age,
  CREATION,
  diceLeftToShare,
  FOCUSES,
  type Focus,
  type FocusDice,
  followsCreationRules,
  MAX_RATING,
} from "../../../small-towns/focus.ts";
import { Stepper, Switch } from "../../kit/forms.tsx";
import { diceCount } from "../../kit/words.ts";

interface FocusEditorProps {
  /** Monsters have none, and no creation rules. */
  age?: Age;
  ratings: FocusDice;
  onStep(focus: Focus, amount: number): unknown;
}

function advice(age: Age, ratings: FocusDice): string {
  const { dice, mostInOne } = CREATION[age];
  const rule = `A new ${age} shares out ${dice} dice${mostInOne < dice ? `, at most ${mostInOne} in one Focus` : ""}.`;
  if (!followsCreationRules(age, ratings)) return `${rule} This goes beyond that.`;
  const left = diceLeftToShare(age, ratings);
  return `${rule} ${left ? `${diceCount(left)} left.` : "Take one away to move it."}`;
}

export function FocusEditor({ age, ratings, onStep }: FocusEditorProps): JSX.Element {
  const [overridden, setOverridden] = useState(!!age && !followsCreationRules(age, ratings));
  const canRaise = (focus: Focus): boolean =>
    !age || overridden || followsCreationRules(age, { ...ratings, [focus]: ratings[focus] + 1 });
  return (
    <div class="stack options">
      {age && (
        <p class="aside" aria-live="polite">
          {advice(age, ratings)}
        </p>
      )}
      {FOCUSES.map((focus) => (
        <Stepper
          key={focus}
          label={focus}
          value={ratings[focus]}
          most={canRaise(focus) ? MAX_RATING : 0}
          onStep={(amount) => onStep(focus, amount)}
        />
      ))}
      {age && (
        <Switch
          label="GM’s override"
          hint={`Up to ${MAX_RATING} in each Focus`}
          on={overridden}
          onChange={setOverridden}
        />
      )}
    </div>
  );
}
