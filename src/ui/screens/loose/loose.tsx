import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Handful } from "../../../dice/handful.ts";
import { diceIn, handfulOf, lastGrown, sizeOf, withDieRemoved } from "../../../dice/handful.ts";
import { type LooseRoll, MAX_LOOSE_DICE } from "../../../dice/loose.ts";
import { readNotation, TOO_MANY_DICE } from "../../../dice/read-notation.ts";
import { looseNotation, notationOf } from "../../../dice/write-notation.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { isDoubleTap } from "../../kit/double-tap.ts";
import { Problem } from "../../kit/forms.tsx";
import { Screen } from "../../kit/screen.tsx";
import { Felt, Landing } from "../../parts/dice/felt.tsx";
import { feltDice, kindOf } from "../../parts/dice/loose-faces.ts";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { useDraft } from "../../parts/use-draft.ts";
import { HandfulKeys } from "./handful-keys.tsx";
import { LooseResult } from "./loose-result.tsx";
import { RerollDialog } from "./reroll-dialog.tsx";
import { rerollDie, throwHandful } from "./throw-handful.ts";
import "./loose.css";

/** Any more lie too small for a finger. */
const MOST_DICE_TAPPED = 12;

/** Not by recency, or a chip would move from under the finger that tapped it. */
const byNotation = (a: LooseRoll, b: LooseRoll): number =>
  looseNotation(a).localeCompare(looseNotation(b), "en", { numeric: true });

export function LooseDice(): JSX.Element {
  const app = useApp();
  // The text is the handful: the keys write to it, and so it outlives the screen.
  const [text = "", setText] = useDraft("handful");
  const { handful, problem, unfinished } = readNotation(text);
  const size = handful ? sizeOf(handful) : 0;
  const [isTyping, setTyping] = useState(false);
  const problemId = useId();
  const shownProblem = isTyping && unfinished ? undefined : problem;

  const recent = app.campaign.state.value.loose ?? [];
  const [last] = recent;
  // A changed handful takes the last roll's place on the felt, until there is a different last roll.
  const [sweptUp, setSweptUp] = useState<string>();
  const landed = last && JSON.stringify(last) !== sweptUp ? last : undefined;
  const isCrowded = landed && landed.dice.length > MOST_DICE_TAPPED;
  const result = useRef<HTMLDivElement>(null);
  const latestGroup = useRef<number | undefined>(undefined);

  function write(next: string): void {
    const after = readNotation(next).handful;
    latestGroup.current = handful && after && lastGrown(handful, after);
    setText(next);
    setSweptUp(next ? JSON.stringify(last) : undefined);
  }
  const change = (next: Handful): void => write(notationOf(next));
  /** Of the kind added last, while any are left. */
  function removeOne(): void {
    if (!handful) return;
    const group = latestGroup.current ?? handful.groups.length - 1;
    const left = withDieRemoved(handful, group);
    change(left);
    if (left.groups.length === handful.groups.length) latestGroup.current = group;
  }
  function roll(event: Event, dice = handful): void {
    if (!dice?.groups.length || isDoubleTap(event)) return;
    // With large text the screen scrolls, and the felt is far from the Roll button.
    void throwHandful(app, dice).then(() => result.current?.scrollIntoView({ block: "nearest" }));
  }
  function rollOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    setTyping(false);
    // An on-screen keyboard would hide the dice.
    if (size && matchMedia("(pointer: coarse)").matches) (event.currentTarget as HTMLElement).blur();
    roll(event);
  }

  const actions = (
    <Button
      class="primary big"
      hint={handful && size ? notationOf(handful) : "Tap or type some dice first"}
      disabled={!size}
      shortcut="R Space"
      repeats
      onClick={roll}
    >
      Roll
    </Button>
  );
  const waiting = handful
    ? diceIn(handful).map((die) => ({ kind: kindOf(die), sides: die.sides, face: die.sides }))
    : [];
  const advice = size >= MAX_LOOSE_DICE ? TOO_MANY_DICE : "Any handful, for any game.";
  return (
    <Screen class="loose" title="Loose dice" corner={<CampaignUndo />} actions={actions}>
      <Felt>
        <Landing
          dice={landed ? feltDice(landed) : waiting}
          waiting={!landed}
          seed={landed ? (landed.id ?? looseNotation(landed)) : ""}
          tapVerb="Reroll"
          onDieTap={landed && !isCrowded ? (index) => rerollDie(app, landed, index) : undefined}
        />
        <div class={isCrowded ? "result crowded" : "result"} ref={result}>
          <div role="status" aria-label="Result">
            {landed && <LooseResult key={JSON.stringify(landed)} roll={landed} />}
          </div>
          {isCrowded ? (
            <Button onClick={() => openDialog(<RerollDialog roll={landed} />)}>Reroll a die</Button>
          ) : (
            <small>{landed ? "Tap a die to reroll it." : advice}</small>
          )}
        </div>
      </Felt>
      <div class="loose-controls">
        {recent.length > 0 && (
          <div class="row recent">
            {recent.toSorted(byNotation).map((past) => (
              <Button
                key={looseNotation(past)}
                icon="again"
                label={`Roll ${looseNotation(past)} again`}
                onClick={(event) => roll(event, handfulOf(past))}
              >
                {looseNotation(past)}
              </Button>
            ))}
          </div>
        )}
        <Problem text={shownProblem} id={problemId} />
        <div class="row notation">
          <input
            type="text"
            aria-label="Dice to roll"
            aria-invalid={!!shownProblem}
            aria-describedby={shownProblem && problemId}
            placeholder="4d6kh3 + 2"
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            enterkeyhint="go"
            value={text}
            onInput={({ currentTarget }) => {
              setTyping(true);
              write(currentTarget.value);
            }}
            onBlur={() => setTyping(false)}
            onKeyDown={rollOnEnter}
          />
          <Button repeats label="Remove one die" disabled={!size} onClick={removeOne}>
            Remove
          </Button>
          <Button disabled={!text} onClick={() => write("")}>
            Clear
          </Button>
        </div>
        <HandfulKeys handful={handful} onChange={change} />
      </div>
    </Screen>
  );
}
