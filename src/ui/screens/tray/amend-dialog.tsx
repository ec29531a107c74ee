import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { asWhenRolled, diceThrown, unamended } from "../../../campaign/amend.ts";
import type { Roll } from "../../../campaign/campaign-state.ts";
import { type Corrections, isCorrectable, placesOf } from "../../../campaign/typed-dice.ts";
import { GUEST, type Sheet, specialtiesOf } from "../../../small-towns/sheet.ts";
import { MAX_FEAR, SPECIALTY_BONUS } from "../../../small-towns/test.ts";
import type { Setup } from "../../../state/next-roll.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter, closeDialog, openDialog } from "../../kit/dialog-stack.tsx";
import { Choice, Stepper } from "../../kit/forms.tsx";
import { diceCount } from "../../kit/words.ts";
import { CorrectDieDialog } from "../../parts/dice/correct-die-dialog.tsx";
import { getDice } from "../../parts/dice/dice-source.tsx";
import { type ShownDie, shownDice } from "../../parts/dice/die.tsx";
import { DieButtons } from "../../parts/dice/die-buttons.tsx";
import { FocusChoices, SpecialtyChoices } from "../../parts/sheets/choices.tsx";
import { useApp } from "../../parts/use-app.ts";
import { AttackDialog } from "./attack-dialog.tsx";
import { ModifierStepper } from "./modifier-dialog.tsx";

/** With `die`, an index into `shownDice(roll)`, it asks only for that die's face, if a player entered it. */
export const AmendDialog = ({ roll, die }: { roll: Roll; die?: number }): JSX.Element =>
  die !== undefined && isCorrectable(roll, die) ? <AmendOneDie roll={roll} die={die} /> : <AmendAnything roll={roll} />;

function AmendOneDie({ roll, die }: { roll: Roll; die: number }): JSX.Element {
  const { campaign } = useApp();
  const shown = shownDice(roll)[die] as ShownDie;
  // The face keys repeat, and a second amendment of the same roll would only be refused.
  const isSaving = useRef(false);
  async function correct(face: number): Promise<void> {
    if (isSaving.current) return;
    if (face === shown.face) return closeDialog();
    const corrections = { [placesOf(roll)[die] as string]: face };
    isSaving.current = true;
    isSaving.current = await closeAfter(campaign.act({ type: "amend", ...unamended(roll), corrections }));
  }
  return <CorrectDieDialog die={shown} onEnter={correct} />;
}

interface TypedDiceProps {
  roll: Roll;
  corrections: Corrections;
  onCorrect(corrections: Corrections): void;
}

function TypedDice({ roll, corrections, onCorrect }: TypedDiceProps): JSX.Element | null {
  const places = placesOf(roll);
  const dice = shownDice(roll).flatMap(({ kind, face }, index) => {
    const place = places[index] as string;
    return isCorrectable(roll, index) ? { kind, place, face: corrections[place] ?? face } : [];
  });
  function ask(index: number): void {
    const die = dice[index] as (typeof dice)[number];
    function correct(face: number): void {
      onCorrect({ ...corrections, [die.place]: face });
      closeDialog();
    }
    openDialog(<CorrectDieDialog die={die} onEnter={correct} />);
  }
  return dice.length ? (
    <fieldset>
      <legend>Your dice: tap one to correct it</legend>
      <DieButtons verb="Correct" dice={dice} onChoose={ask} />
    </fieldset>
  ) : null;
}

function AmendAnything({ roll }: { roll: Roll }): JSX.Element {
  const app = useApp();
  const { campaign, seats, nextRoll, prefs } = app;
  const [candidates] = useState(() =>
    seats.own.value
      .map((sheet) => asWhenRolled(sheet, roll))
      .filter(({ id, level }) => level !== "Gone" && id !== roll.aim?.target),
  );
  const [sheet, setSheet] = useState<Sheet>(candidates.find(({ id }) => id === roll.sheet) ?? candidates[0] ?? GUEST);
  const [wished, setWished] = useState<Setup>({ ...roll, focusCount: roll.focusDice.length });
  const [corrections, setCorrections] = useState<Corrections>({});
  // A specialty that has been reworded on the card since still counted.
  const formerSpecialty =
    sheet.id === roll.sheet && !specialtiesOf(sheet).includes(roll.specialty ?? "") ? roll.specialty : undefined;
  const keepsFormer = !!formerSpecialty && wished.specialty === formerSpecialty;
  const chosen = { ...nextRoll.allowed(sheet, wished), ...(keepsFormer && { specialty: formerSpecialty }) };
  const onChoose = (changes: Partial<Setup>): void => setWished({ ...chosen, ...changes });
  const thrown = diceThrown(roll);
  const missingFocus = Math.max(0, chosen.focusCount - thrown.focusDice.length);
  const missingFear = Math.max(0, sheet.fear - thrown.fearDice.length);
  const missing = missingFocus + missingFear;

  async function amend(): Promise<void> {
    const dice = await getDice(app, sheet.name, 0, missingFocus, missingFear);
    if (!dice) return;
    const typed = prefs.value.ownDice;
    const action = { type: "amend", roll: roll.id, sheet: sheet.id, fear: sheet.fear, typed, corrections } as const;
    const isSaved = await closeAfter(campaign.act({ ...action, ...chosen, ...dice }));
    // The tray may have moved on to someone else's turn, and only a change of roller takes it from them.
    if (isSaved && sheet.id !== roll.sheet) seats.select(sheet.id);
  }

  const sameDice = Object.keys(corrections).length ? "with the corrected dice" : "with the same dice";
  const actions = (
    <Button class="primary" hint={missing ? `rolls ${diceCount(missing, "more ")}` : sameDice} onClick={amend}>
      Amend the roll
    </Button>
  );
  return (
    <Dialog title="What did we miss?" actions={actions}>
      <TypedDice roll={roll} corrections={corrections} onCorrect={setCorrections} />
      {roll.aim && !roll.settled && (
        <Button icon="blade" onClick={() => openDialog(<AttackDialog amending={roll} />)}>
          Another target or weapon
        </Button>
      )}
      <Choice
        label="Who rolled"
        options={candidates}
        value={candidates.find(({ id }) => id === sheet.id)}
        nameOf={({ name }) => name}
        onChoose={setSheet}
      />
      <div class="chips">{!roll.facingFear && <FocusChoices sheet={sheet} setup={chosen} onChoose={onChoose} />}</div>
      <div class="chips">
        <SpecialtyChoices sheet={sheet} setup={chosen} onChoose={onChoose} />
        {formerSpecialty && (
          <Button
            hint={`+${SPECIALTY_BONUS}`}
            pressed={keepsFormer}
            onClick={() => onChoose({ specialty: keepsFormer ? undefined : formerSpecialty })}
          >
            {formerSpecialty}
          </Button>
        )}
      </div>
      <ModifierStepper value={chosen.modifier} onSet={(modifier) => onChoose({ modifier })} />
      <Stepper
        label="Fear held"
        value={sheet.fear}
        most={MAX_FEAR}
        onStep={(by) => setSheet({ ...sheet, fear: sheet.fear + by })}
      />
      {chosen.focusCount < wished.focusCount && (
        <p class="aside">
          {sheet.name} cannot use that many {wished.focus} dice, so the extra ones are dropped.
        </p>
      )}
    </Dialog>
  );
}
