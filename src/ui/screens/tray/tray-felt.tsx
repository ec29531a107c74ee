import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { waitingHit } from "../../../campaign/rolls.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { outcomeOf } from "../../../small-towns/test.ts";
import type { Setup } from "../../../state/next-roll.ts";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { ErrorBoundary } from "../../kit/error-boundary.tsx";
import { Icon } from "../../kit/icon.tsx";
import { lazy } from "../../kit/lazy.tsx";
import { Toast } from "../../kit/toast.tsx";
import { useScrolls } from "../../kit/use-scrolls.ts";
import { slug } from "../../kit/words.ts";
import type { FeltDie } from "../../parts/dice/die.tsx";
import { shownDice } from "../../parts/dice/die.tsx";
import { Felt, Landing } from "../../parts/dice/felt.tsx";
import type { FlickHandlers } from "../../parts/dice/flick.ts";
import { SmallDice } from "../../parts/dice/small-dice.tsx";
import { CampaignUndo } from "../../parts/undo.tsx";
import { useApp } from "../../parts/use-app.ts";
import { AmendDialog, FollowUps } from "./follow-ups.tsx";
import { tableParts } from "./table-parts.ts";
import { throwTest } from "./throw.ts";
import { Verdict } from "./verdict.tsx";
import "./tray-felt.css";

const TableTools = lazy(() => import("./table-tools.tsx"), "TableTools");

/** Put here once it has loaded, with the services. */
export const feltDrama = signal<ComponentType>();

/** The dice about to be thrown. Their faces mean nothing, and stay the same as more are added. */
function handOf({ fear }: Sheet, { focusCount }: Setup): FeltDie[] {
  const faces = (length: number, first: number): number[] =>
    Array.from({ length }, (_, index) => ((first + index * 5) % 6) + 1);
  return shownDice({ base: [5, 3], focusDice: faces(focusCount, 3), fearDice: faces(fear, 4) });
}

/** Each Fear die takes a share of the lamp's light. */
const brightnessFor = ({ level, fear }: Sheet): number =>
  level === "Gone" ? 0 : (level === "Down" ? 0.4 : 1) * 0.7 ** fear;

const Welcome = (): JSX.Element => (
  <div class="verdict welcome">
    <strong>Porchlight</strong>
    <p>
      Dice for <i>Small Towns</i>, and all of <i>Murky County</i>
    </p>
    <small>Tap the dice, or pick them up and flick</small>
  </div>
);

export function TrayFelt(): JSX.Element {
  const app = useApp();
  const { campaign, seats, nextRoll, prefs } = app;
  const { felt: roll, fight } = campaign.state.value;
  const sheet = seats.selected.value;
  const setup = nextRoll.setup.value;
  const hasParty = seats.party.value.length > 0;
  const table = tableParts.value;
  const Drama = feltDrama.value;
  const top = useRef<HTMLDivElement>(null);
  const scrolls = useScrolls(top);
  // A near miss on an offer must not roll it away.
  const isOnCloth = ({ target, currentTarget }: Event): boolean =>
    !(target as Element).closest("button,a") && !(currentTarget as Element).querySelector("button.offer");
  const [isHeld, setHeld] = useState(false);
  const flick: FlickHandlers = {
    canPickUp: (event) => !scrolls && isOnCloth(event),
    onHold: setHeld,
    onFlick: (event, velocity) => throwTest(app, event, { velocity }),
  };
  // A roll's dice lie where they fell until the next roll needs other dice, and a hit's until it is dealt with.
  const isCurrent = !setup.focusCount && roll?.sheet === sheet.id && roll.fearDice.length === sheet.fear;
  const landed = !isHeld && (isCurrent || waitingHit(campaign.state.value)) ? roll : undefined;
  const mood = `${landed ? slug(outcomeOf(landed)) : "gathered"}-light`;
  return (
    <Felt
      class={`${mood}${scrolls ? " scrolls" : ""}`}
      style={{ "--brightness": brightnessFor(sheet) }}
      onClick={(event) => isOnCloth(event) && throwTest(app, event)}
    >
      <div class="row" ref={top}>
        {!fight && (
          <a class="button square quiet" href="#/dice" aria-label="Loose dice">
            <Icon name="d20" />
          </a>
        )}
        <ErrorBoundary fallback={() => null}>{(hasParty || fight || roll?.aim) && <TableTools />}</ErrorBoundary>
        <CampaignUndo compact />
      </div>
      <div class="felt-message">
        <Toast />
      </div>
      <Landing
        dice={landed ? shownDice(landed) : handOf(sheet, setup)}
        seed={landed?.amendment?.first?.id ?? landed?.id ?? ""}
        waiting={!landed}
        flick={flick}
        tapVerb="Correct"
        onDieTap={
          landed?.typed && prefs.value.ownDice
            ? (die) => openDialog(<AmendDialog roll={landed} die={die} />)
            : undefined
        }
      />
      <div class="result">
        {roll && !landed && <SmallDice dice={shownDice(roll)} />}
        <div role="status" aria-label="Result">
          {roll && <Verdict key={roll.id} roll={roll} />}
        </div>
        {roll ? <FollowUps roll={roll} /> : fight ? table && <table.TurnPrompt fight={fight} /> : <Welcome />}
      </div>
      {Drama && <Drama />}
    </Felt>
  );
}
