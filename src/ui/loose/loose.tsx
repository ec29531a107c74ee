import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { looseArithmetic } from "../../campaign/entry-text.ts";
import {
  LOOSE_SIDES,
  type LooseDie,
  looseNotation,
  looseTotal,
  MAX_LOOSE_DICE,
  MAX_LOOSE_MODIFIER,
  notationOf,
  sidesOf,
} from "../../dice/loose.ts";
import { act, prefs, table } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { getFaces } from "../controls/dice-source.ts";
import { Die } from "../controls/die.tsx";
import { isDoubleTap } from "../controls/double-tap.ts";
import { Stepper } from "../controls/forms.tsx";
import { Lamp } from "../controls/lamp.tsx";
import { Screen, TableUndo } from "../controls/screen.tsx";
import { isMotionWanted, throwing, tumble } from "../controls/tumble.ts";
import { signed } from "../words.ts";
import "./loose.css";

async function throwHandful(event: Event, sides: number[], modifier: number): Promise<void> {
  if (isDoubleTap(event)) return;
  const wanted = sides.map((count) => ({ kind: "base", sides: count, purpose: `d${count}` }) as const);
  const faces = await getFaces(notationOf(sides, modifier), wanted);
  if (!faces) return;
  const dice = faces.map((face, index) => ({ sides: sides[index] as number, face }));
  await throwing(() => act({ type: "loose", roll: { dice, modifier, typed: prefs.value.ownDice } }));
}

const AnyDie = ({ sides, face }: LooseDie): JSX.Element =>
  sides === 6 ? (
    <Die kind="base" face={face} rolling={isMotionWanted()} />
  ) : (
    <span class={`die numbered d${sides}`} role="img" aria-label={`d${sides} ${face}`}>
      <b>{face}</b>
    </span>
  );

export function LooseDice(): JSX.Element {
  const [sides, setSides] = useState<number[]>([]);
  const [modifier, setModifier] = useState(0);
  const recent = table.value.loose ?? [];
  const [last] = recent;
  const felt = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => tumble(felt.current), [last]);
  function clear(): void {
    setSides([]);
    setModifier(0);
  }
  const actions = (
    <Button
      class="primary big"
      hint={sides.length ? notationOf(sides, modifier) : "Tap some dice first"}
      off={!sides.length}
      shortcut="R Space"
      onClick={(event) => throwHandful(event, sides, modifier)}
    >
      Roll
    </Button>
  );
  return (
    <Screen class="loose" title="Loose dice" parent="more" corner={<TableUndo />} actions={actions}>
      <div class="felt" ref={felt}>
        <Lamp />
        <div class="spill" style={{ "--count": last?.dice.length ?? 1 }}>
          {last?.dice.map((die, index) => (
            <AnyDie key={index} {...die} />
          ))}
        </div>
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
      </div>
      {recent.length > 0 && (
        <div class="row recent">
          {recent.map((roll) => (
            <Button
              key={looseNotation(roll)}
              icon="again"
              label={`Roll ${looseNotation(roll)} again`}
              onClick={(event) => throwHandful(event, sidesOf(roll), roll.modifier)}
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
              pressed={count > 0}
              off={sides.length >= MAX_LOOSE_DICE}
              onClick={() => setSides([...sides, kind].sort((a, b) => a - b))}
            >
              {count || ""}d{kind}
            </Button>
          );
        })}
        <Button off={!sides.length && !modifier} onClick={clear}>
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
