import type { JSX } from "preact";
import { goneMessage } from "../../../campaign/rolls.ts";
import { type Sheet, specialtiesOf } from "../../../small-towns/sheet.ts";
import { bonusOf, writeTerms } from "../../../small-towns/test.ts";
import type { App } from "../../../state/app.ts";
import type { Setup } from "../../../state/next-roll.ts";
import type { ButtonProps } from "../../kit/button.tsx";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { isWide } from "../../kit/landscape.ts";
import { lazy } from "../../kit/lazy.tsx";
import { signed } from "../../kit/words.ts";
import { FocusChoices, SpecialtyChoices } from "../../parts/sheets/choices.tsx";
import { FearTracker, HealthTracker } from "../../parts/sheets/trackers.tsx";
import { useApp } from "../../parts/use-app.ts";
import { Odds } from "./odds.tsx";
import { Roster } from "./roster.tsx";
import { tableParts } from "./table-parts.ts";
import { throwTest } from "./throw.ts";
import { TrayFelt } from "./tray-felt.tsx";
import "./tray.css";

const ModifierDialog = lazy(() => import("./modifier-dialog.tsx"), "ModifierDialog");

function formulaOf({ prefs }: App, sheet: Sheet, chosen: Setup): string {
  const bonus = bonusOf(chosen);
  return [
    prefs.value.ownDice ? "Your own 2d6" : "2d6",
    chosen.focusCount && `+ ${chosen.focusCount} ${chosen.focus}`,
    sheet.fear && `− ${sheet.fear} Fear`,
    bonus > 0 ? `+ ${bonus}` : writeTerms([bonus]),
  ]
    .filter(Boolean)
    .join(" ");
}

function Controls(): JSX.Element {
  const app = useApp();
  const { seats, nextRoll } = app;
  const sheet = seats.selected.value;
  const chosen = nextRoll.setup.value;
  const isGone = sheet.level === "Gone";
  const formula = formulaOf(app, sheet, chosen);
  const roll: ButtonProps = {
    class: "primary big",
    children: `Roll for ${sheet.name}`,
    hint: isGone ? goneMessage(sheet) : formula,
    disabled: isGone,
    shortcut: "R Space",
    repeats: true,
    onClick: (event) => throwTest(app, event),
  };
  return (
    <div class="controls">
      <Odds sheet={sheet} setup={chosen} />
      {!isWide.value && <Roster />}
      <div class="row shares">
        <HealthTracker sheet={sheet} />
        <FearTracker sheet={sheet} />
      </div>
      <div class="row shares">
        <FocusChoices sheet={sheet} setup={chosen} onChoose={nextRoll.choose} />
        <Button
          class="face-fear"
          disabled={isGone}
          shortcut="X"
          onClick={(event) => throwTest(app, event, { facingFear: true })}
        >
          Face fear
        </Button>
      </div>
      <div class="row shares">
        <SpecialtyChoices sheet={sheet} setup={chosen} onChoose={nextRoll.choose} />
        <Button
          class="modifier"
          label={`Modifier ${signed(chosen.modifier)}`}
          pressed={chosen.modifier !== 0}
          shortcut="M"
          onClick={() => openDialog(<ModifierDialog />)}
        >
          {specialtiesOf(sheet).length < 2 && "Modifier "}
          {signed(chosen.modifier)}
        </Button>
      </div>
      <Button {...roll} {...tableParts.value?.turnButtonOf(app, formula)} />
    </div>
  );
}

export const Tray = (): JSX.Element => (
  <div class={isWide.value ? "tray wide" : "tray"}>
    <h1 class="unseen">Dice tray</h1>
    <TrayFelt />
    <Controls />
    {isWide.value && <Roster />}
  </div>
);
