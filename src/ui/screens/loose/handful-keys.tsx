import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { areAlike, EMPTY_HANDFUL, type Handful, sizeOf, withDieAdded } from "../../../dice/handful.ts";
import { LOOSE_SIDES, MAX_LOOSE_DICE, MAX_LOOSE_MODIFIER } from "../../../dice/loose.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { KeepDialog } from "./keep-dialog.tsx";

interface KeysProps {
  /** Nothing while the typed text cannot be read. The keys are off then, since they would write over it. */
  handful?: Handful;
  onChange(handful: Handful): void;
}

export function HandfulKeys({ handful: given, onChange }: KeysProps): JSX.Element {
  const [subtracted, setSubtracted] = useState(false);
  const handful = given ?? EMPTY_HANDFUL;
  const { groups, modifier } = handful;
  function dieKey(sides: number): JSX.Element {
    const die = { sides, subtracted };
    return (
      <Button
        key={sides}
        repeats
        pressed={groups.some((group) => areAlike(group, die))}
        disabled={!given || sizeOf(handful) >= MAX_LOOSE_DICE}
        onClick={() => onChange(withDieAdded(handful, die))}
      >
        {subtracted && "−"}d{sides}
      </Button>
    );
  }
  const modifierKey = (by: number): JSX.Element => (
    <Button
      repeats
      label={by < 0 ? "−1 to the total" : "+1 to the total"}
      disabled={!given || Math.abs(modifier + by) > MAX_LOOSE_MODIFIER}
      onClick={() => onChange({ groups, modifier: modifier + by })}
    >
      {by < 0 ? "−1" : "+1"}
    </Button>
  );
  return (
    <div class="handful-keys">
      <div class="kinds">{LOOSE_SIDES.map(dieKey)}</div>
      <div class="extras">
        {modifierKey(-1)}
        {modifierKey(1)}
        <Button repeats label="Minus dice" pressed={subtracted} onClick={() => setSubtracted(!subtracted)}>
          Minus
        </Button>
        <Button
          label="Keep highest or lowest"
          pressed={groups.some(({ keep }) => keep)}
          disabled={!groups.length}
          onClick={() => openDialog(<KeepDialog handful={handful} onChange={onChange} />)}
        >
          Keep
        </Button>
      </div>
    </div>
  );
}
