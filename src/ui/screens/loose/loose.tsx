import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { looseArithmetic } from "../../../campaign/entry-text.ts";
import type { LooseRoll } from "../../../dice/loose.ts";
import {
  LOOSE_SIDES,
  looseNotation,
  looseTotal,
  MAX_LOOSE_DICE,
  MAX_LOOSE_MODIFIER,
  notationOf,
  sidesOf,
} from "../../../dice/loose.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { isDoubleTap } from "../../kit/double-tap.ts";
import { Stepper } from "../../kit/forms.tsx";
import { Screen } from "../../kit/screen.tsx";
import { signed } from "../../kit/words.ts";
import { getFaces } from "../../parts/dice/dice-source.tsx";
import { Felt, Landing } from "../../parts/dice/felt.tsx";
import { throwDice } from "../../parts/dice/throw-dice.ts";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import "./loose.css";

async function throwHandful(app: App, event: Event, sides: number[], modifier: number): Promise<void> {
  const { campaign, prefs } = app;
  if (isDoubleTap(event)) return;
  const wanted = sides.map((count) => ({ kind: "base", sides: count, purpose: `d${count}` }) as const);
  const faces = await getFaces(app, notationOf(sides, modifier), wanted);
  if (!faces) return;
  const dice = faces.map((face, index) => ({ sides: sides[index] as number, face }));
  await throwDice(
    dice.map((die) => ({ ...die, kind: "base" })),
    () => campaign.act({ type: "loose", roll: { dice, modifier, typed: prefs.value.ownDice } }),
  );
}

/** Not by recency, or a chip would move from under the finger that tapped it. */
const byNotation = (a: LooseRoll, b: LooseRoll): number =>
  looseNotation(a).localeCompare(looseNotation(b), "en", { numeric: true });

export function LooseDice(): JSX.Element {
  const app = useApp();
  const { campaign } = app;
  const [sides, setSides] = useState<number[]>([]);
  const [modifier, setModifier] = useState(0);
  const recent = campaign.state.value.loose ?? [];
  const [last] = recent;

  function clear(): void {
    setSides([]);
    setModifier(0);
  }
  const actions = (
    <Button
      class="primary big"
      hint={sides.length ? notationOf(sides, modifier) : "Tap some dice first"}
      disabled={!sides.length}
      shortcut="R Space"
      repeats
      onClick={(event) => throwHandful(app, event, sides, modifier)}
    >
      Roll
    </Button>
  );
  return (
    <Screen class="loose" title="Loose dice" corner={<CampaignUndo />} actions={actions}>
      <Felt>
        <Landing
          dice={last?.dice.map((die) => ({ ...die, kind: "base" })) ?? []}
          seed={`${campaign.snapshot.value.bookkeeping.logged}`}
        />
        <div class="result" role="status" aria-label="Result">
          {last ? (
            <div class="verdict" key={last}>
              <strong>{looseTotal(last)}</strong>{" "}
              <small>
                {looseNotation(last)}: {looseArithmetic(last)}
              </small>
            </div>
          ) : (
            <small>Any handful, for any game.</small>
          )}
        </div>
      </Felt>
      {recent.length > 0 && (
        <div class="row recent">
          {recent.toSorted(byNotation).map((roll) => (
            <Button
              key={looseNotation(roll)}
              icon="again"
              label={`Roll ${looseNotation(roll)} again`}
              onClick={(event) => throwHandful(app, event, sidesOf(roll), roll.modifier)}
            >
              {looseNotation(roll)}
            </Button>
          ))}
        </div>
      )}
      <div class="kinds">
        {LOOSE_SIDES.map((kind) => {
          const count = sides.filter((own) => own === kind).length;
          return (
            <Button
              key={kind}
              repeats
              pressed={count > 0}
              disabled={sides.length >= MAX_LOOSE_DICE}
              onClick={() => setSides([...sides, kind].sort((a, b) => a - b))}
            >
              {count || ""}d{kind}
            </Button>
          );
        })}
        <Button disabled={!sides.length && !modifier} onClick={clear}>
          Clear
        </Button>
      </div>
      <Stepper
        label="Modifier"
        value={modifier}
        least={-MAX_LOOSE_MODIFIER}
        most={MAX_LOOSE_MODIFIER}
        onStep={(by) => setModifier(modifier + by)}
      >
        {signed(modifier)}
      </Stepper>
      {sides.length >= MAX_LOOSE_DICE && <p class="aside">A handful holds up to {MAX_LOOSE_DICE} dice.</p>}
    </Screen>
  );
}
