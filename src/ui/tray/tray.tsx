import type { JSX } from "preact";
import { findSheet } from "../../campaign/campaign-state.ts";
import { goneMessage } from "../../campaign/rolls.ts";
import { type Sheet, specialtiesOf } from "../../small-towns/sheet.ts";
import { bonusOf, writeTerms } from "../../small-towns/test.ts";
import { prefs, table } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { selected } from "../seats.ts";
import { withLater } from "../shell/later.ts";
import { FearTracker, HealthTracker } from "../trackers/trackers.tsx";
import { signed } from "../words.ts";
import { FocusChoices, SpecialtyChoices } from "./choices.tsx";
import { Felt } from "./felt.tsx";
import { Odds } from "./odds.tsx";
import { Roster } from "./roster.tsx";
import { choose, type Setup, setup } from "./setup.ts";
import { throwTest } from "./throw.ts";
import "./tray.css";
import "./felt.css";

function formulaOf(sheet: Sheet, chosen: Setup): string {
  const bonus = bonusOf(chosen);
  return [
    prefs.value.ownDice ? "Your own 2d6" : "2d6",
    chosen.focusCount && `+ ${chosen.focusCount} ${chosen.focus}`,
    sheet.fear && `− ${sheet.fear} Fear`,
    bonus > 0 ? `+ ${bonus}` : writeTerms([bonus]),
    chosen.aim && `· ${chosen.aim.weapon} at ${findSheet(table.value, chosen.aim.target)?.name}`,
  ]
    .filter(Boolean)
    .join(" ");
}

function Controls(): JSX.Element {
  const sheet = selected.value;
  const chosen = setup.value;
  const isGone = sheet.level === "Gone";
  return (
    <div class="controls">
      <Odds sheet={sheet} setup={chosen} />
      <Roster />
      <HealthTracker sheet={sheet} />
      <div class="row shares">
        <FocusChoices sheet={sheet} setup={chosen} onChoose={choose} />
        <FearTracker sheet={sheet} />
      </div>
      <div class="row shares">
        <SpecialtyChoices sheet={sheet} setup={chosen} onChoose={choose} />
        <Button
          class={specialtiesOf(sheet).length > 1 ? "narrow" : ""}
          label={`Modifier ${signed(chosen.modifier)}`}
          hint={signed(chosen.modifier)}
          pressed={chosen.modifier !== 0}
          shortcut="M"
          onClick={() => withLater(({ openModifier }) => openModifier())}
        >
          Modifier
        </Button>
        <Button off={isGone} shortcut="X" onClick={(event) => throwTest(event, { facingFear: true })}>
          Face fear
        </Button>
      </div>
      <Button
        class="primary big"
        hint={isGone ? goneMessage(sheet) : formulaOf(sheet, chosen)}
        off={isGone}
        shortcut="R Space"
        onClick={throwTest}
      >
        Roll for {sheet.name}
      </Button>
    </div>
  );
}

export const Tray = (): JSX.Element => (
  <div class="tray">
    <h1 class="unseen">Dice tray</h1>
    <Felt />
    <Controls />
  </div>
);
