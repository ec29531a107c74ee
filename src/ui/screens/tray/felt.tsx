import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Roll } from "../../../campaign/campaign-state.ts";
import type { Outcome } from "../../../small-towns/chart.ts";
import { outcomeOf, succeeded } from "../../../small-towns/test.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { ErrorBoundary } from "../../kit/error-boundary.tsx";
import { Icon } from "../../kit/icon.tsx";
import { lazy } from "../../kit/lazy.tsx";
import { useScrolls } from "../../kit/use-scrolls.ts";
import { slug } from "../../kit/words.ts";
import { Die, type DieKind, type ShownDie, shownDice } from "../../parts/dice/die.tsx";
import type { Flourish } from "../../parts/dice/feedback.ts";
import { Lamp } from "../../parts/dice/lamp.tsx";
import { isMotionWanted, tumble } from "../../parts/dice/tumble.ts";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";

import { throwTest } from "./throw.ts";
import { Verdict } from "./verdict.tsx";

const FightControls = lazy(async () => (await import("./fight-controls.tsx")).FightControls);
const HitOffer = lazy(async () => (await import("./fight-controls.tsx")).HitOffer);
const AmendDialog = lazy(async () => (await import("./amend-dialog.tsx")).AmendDialog);

const FLICK_PX = 24;
const MOST_IN_A_ROW = 6;

const FLOURISHES: Partial<Record<Outcome, Flourish>> = {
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

function FollowUps({ roll }: { roll: Roll }): JSX.Element {
  const { campaign } = useApp();
  const isLatest = campaign.snapshot.value.bookkeeping.latest?.id === roll.id;
  const outcome = outcomeOf(roll);
  const why = (
    <a class="button quiet" href={`#/rules/${slug(outcome)}`} aria-label={`Why? ${outcome} in the rules`}>
      Why?
    </a>
  );
  return (
    <>
      {isLatest && (
        <Button class="quiet" onClick={() => openDialog(<AmendDialog roll={roll} />)}>
          Amend
        </Button>
      )}
      {isLatest && roll.facingFear && !succeeded(outcome) && (
        <Button
          class="offer"
          onClick={() => campaign.act({ type: "fear", sheets: [roll.sheet], amount: 1, roll: roll.id })}
        >
          Take a Fear die
        </Button>
      )}
      {roll.aim && !roll.settled ? (
        <ErrorBoundary fallback={() => why}>
          <HitOffer roll={roll} otherwise={why} />
        </ErrorBoundary>
      ) : (
        why
      )}
    </>
  );
}

export function Felt(): JSX.Element {
  const app = useApp();
  const { campaign, seats } = app;
  const roll = campaign.state.value.felt;
  const outcome = roll && outcomeOf(roll);
  const felt = useRef<HTMLDivElement>(null);
  const scrolls = useScrolls(felt);
  const pressed = useRef<PointerEvent | undefined>(undefined);
  useLayoutEffect(() => tumble(app, felt.current, outcome && FLOURISHES[outcome]), [roll?.id]);

  // A near miss on an offer must not roll it away.
  const isOnCloth = (event: Event): boolean =>
    !(event.target as Element).closest("button,a") && !felt.current?.querySelector(".offer");
  function release(event: PointerEvent): void {
    const from = pressed.current;
    if (!from) return;
    const [x, y] = [event.clientX - from.clientX, event.clientY - from.clientY];
    const length = Math.hypot(x, y);
    if (length > FLICK_PX && !scrolls) void throwTest(app, event, { toward: { x: x / length, y: y / length } });
    pressed.current = undefined;
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions lint/a11y/useKeyWithClickEvents: the Roll button does the same.
    <div
      ref={felt}
      class={`felt ${scrolls ? "scrolls" : ""} ${outcome ? (FLOURISHES[outcome] ?? "") : ""}`}
      onClick={(event) => isOnCloth(event) && throwTest(app, event)}
      onPointerDown={(event) => {
        pressed.current = isOnCloth(event) ? event : undefined;
      }}
      onPointerUp={release}
      onPointerCancel={() => {
        pressed.current = undefined;
      }}
    >
      <Lamp />
      <div class="row">
        {!campaign.state.value.fight && (
          <a class="button square quiet" href="#/dice" aria-label="Loose dice">
            <Icon name="d20" />
          </a>
        )}
        <ErrorBoundary fallback={() => null}>{seats.party.value.length > 0 && <FightControls />}</ErrorBoundary>
        <CampaignUndo compact={!!campaign.state.value.fight} />
      </div>
      <div class="landing">{roll ? <LandedDice roll={roll} /> : <h2>Porchlight</h2>}</div>
      <div class="result">
        <div role="status" aria-label="Result">
          {roll && <Verdict key={roll.id} roll={roll} />}
        </div>
        {!roll && <small>Tap or flick the felt to roll</small>}
      </div>
      <div class="row follow-ups">{roll && <FollowUps roll={roll} />}</div>
    </div>
  );
}
