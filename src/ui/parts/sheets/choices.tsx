import type { JSX } from "preact";
import { FOCUSES } from "../../../small-towns/focus.ts";
import { type Sheet, specialtiesOf, usableFocus } from "../../../small-towns/sheet.ts";
import { SPECIALTY_BONUS } from "../../../small-towns/test.ts";
import type { Setup } from "../../../state/next-roll.ts";
import { Button } from "../../kit/button.tsx";
import { DistinctLabel } from "../../kit/distinct-label.tsx";
import { useApp } from "../use-app.ts";
import { FocusPips } from "./focus-pips.tsx";

interface ChoiceProps {
  sheet: Sheet;
  setup: Setup;
  onChoose(changes: Partial<Setup>): void;
}

/** Each tap adds a die; a tap past the last clears them. */
export function FocusChoices({
  sheet,
  setup,
  onChoose,
  focuses = FOCUSES,
}: ChoiceProps & { focuses?: readonly (typeof FOCUSES)[number][] }): JSX.Element {
  const { nextRoll } = useApp();
  return (
    <>
      {focuses.map((focus) => {
        const most = nextRoll.rollable(sheet, focus);
        const count = setup.focus === focus ? setup.focusCount : 0;
        const barred = !most && usableFocus(sheet, focus) > 0;
        return (
          <Button
            key={focus}
            repeats
            label={`${focus}: ${barred ? "afraid, so none to use" : most ? `${count} of ${most} chosen` : "none to use"}`}
            hint={barred ? "afraid" : <FocusPips sheet={sheet} focus={focus} chosen={count} />}
            pressed={count > 0}
            disabled={!most}
            shortcut={String(FOCUSES.indexOf(focus) + 1)}
            onClick={() => onChoose({ focus, focusCount: (count + 1) % (most + 1) })}
          >
            {focus}
          </Button>
        );
      })}
    </>
  );
}

export const SpecialtyChoices = ({ sheet, setup, onChoose }: ChoiceProps): JSX.Element => (
  <>
    {specialtiesOf(sheet).map((specialty, index) => (
      <Button
        key={specialty}
        class="specialty"
        label={`${specialty} +${SPECIALTY_BONUS}`}
        hint={`+${SPECIALTY_BONUS}`}
        pressed={setup.specialty === specialty}
        shortcut={String(index + 4)}
        onClick={() => onChoose({ specialty: setup.specialty === specialty ? undefined : specialty })}
      >
        <DistinctLabel text={specialty} among={specialtiesOf(sheet)} />
      </Button>
    ))}
  </>
);
