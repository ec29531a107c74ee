import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Roll } from "../../campaign/campaign-state.ts";
import type { Outcome } from "../../small-towns/chart.ts";
import { outcomeOf, succeeded } from "../../small-towns/test.ts";
import { act, current, table } from "../../storage/current.ts";
import { Button, UndoButton } from "../controls/button.tsx";
import { Die, type DieKind, type ShownDie, shownDice } from "../controls/die.tsx";
import { Icon } from "../controls/icon.tsx";
import { Lamp } from "../controls/lamp.tsx";
import { isMotionWanted, type Moment, tumble } from "../controls/tumble.ts";
import { undoAndTell } from "../controls/undo-table.ts";
import { party, selected } from "../seats.ts";
import { later, withLater } from "../shell/later.ts";
import { slug } from "../words.ts";
import { throwTest } from "./throw.ts";
import { Verdict } from "./verdict.tsx";

const FLICK_PX = 24;
const MOST_IN_A_ROW = 6;

const MOMENTS: Partial<Record<Outcome, Moment>> = {
  "Critical Success": "triumph",
  "Critical Failure": "disaster",
};

function LandedDice({ roll }: { roll: Roll }): JSX.Element {
  const dice = shownDice(roll);
  const rows = dice.length > MOST_IN_A_ROW ? 2 : 1;
  const captions = { base: "", focus: `+ ${roll.focus}`, fear: "− Fear" };
  const ofKind = (kind: DieKind): ShownDie[] => dice.filter((die) => die.kind === kind);
  return (
    <div class="handful" style={{ "--rows": rows, "--columns": Math.ceil(dice.length / rows) }}>
      {dice.map((die, index) => (
        <span key={index} style={{ "--lean": `${((die.face * 5 + index * 7) % 13) - 6}deg` }}>
          <Die {...die} rolling={isMotionWanted()} />
          {rows === 1 && die === ofKind(die.kind)[0] && (
            <small aria-hidden="true" style={{ "--dice": ofKind(die.kind).length }}>
              {captions[die.kind]}
            </small>
          )}
        </span>
      ))}
    </div>
  );
}

function Afterthoughts({ roll }: { roll: Roll }): JSX.Element {
  const isLatest = current.value.head.latest?.id === roll.id;
  const outcome = outcomeOf(roll);
  const why = (
    <a class="button quiet" href={`#/rules/${slug(outcome)}`} aria-label={`Why? ${outcome} in the rules`}>
      Why?
    </a>
  );
  return (
    <>
      {isLatest && (
        <Button class="quiet" onClick={() => withLater(({ openAmend }) => openAmend(roll))}>
          Amend
        </Button>
      )}
      {isLatest && roll.facingFear && !succeeded(outcome) && (
        <Button class="offer" onClick={() => act({ type: "fear", sheets: [roll.sheet], amount: 1, roll: roll.id })}>
          Take a Fear die
        </Button>
      )}
      {roll.aim && !roll.settled && later.value ? <later.value.HitOffer roll={roll} otherwise={why} /> : why}
    </>
  );
}

const onTheTray = (): string => JSON.stringify([table.value.felt, table.value.fight, selected.value]);

export function Felt(): JSX.Element {
  const roll = table.value.felt;
  const outcome = roll && outcomeOf(roll);
  const felt = useRef<HTMLDivElement>(null);
  const pressed = useRef<PointerEvent | undefined>(undefined);
  useLayoutEffect(() => tumble(felt.current, outcome && MOMENTS[outcome]), [roll?.id]);

  // A near miss on an offer must not roll it away.
  const isOnCloth = (event: Event): boolean =>
    !(event.target as Element).closest("button,a") && !felt.current?.querySelector(".offer");
  function release(event: PointerEvent): void {
    const from = pressed.current;
    if (!from) return;
    const [x, y] = [event.clientX - from.clientX, event.clientY - from.clientY];
    const length = Math.hypot(x, y);
    if (length > FLICK_PX) void throwTest(event, { toward: { x: x / length, y: y / length } });
    pressed.current = undefined;
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the Roll button does the same.
    <div
      ref={felt}
      class={`felt ${outcome ? (MOMENTS[outcome] ?? "") : ""}`}
      onClick={(event) => isOnCloth(event) && throwTest(event)}
      onPointerDown={(event) => {
        pressed.current = isOnCloth(event) ? event : undefined;
      }}
      onPointerUp={release}
    >
      <Lamp />
      <div class="row">
        {!table.value.fight && (
          <a class="button square quiet" href="#/dice" aria-label="Loose dice">
            <Icon name="d20" />
          </a>
        )}
        {party.value.length > 0 && later.value && <later.value.FightControls />}
        <UndoButton latest={current.value.head.latest} onUndo={() => undoAndTell(onTheTray)} />
      </div>
      <div class="landing">{roll ? <LandedDice roll={roll} /> : <h2>Porchlight</h2>}</div>
      <div class="result">
        <div role="status" aria-label="Result">
          {roll && <Verdict key={roll.id} roll={roll} />}
        </div>
        {!roll && <small>Tap or flick the felt to roll</small>}
      </div>
      <div class="row afterthoughts">{roll && <Afterthoughts roll={roll} />}</div>
    </div>
  );
}
