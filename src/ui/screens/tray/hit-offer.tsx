import type { JSX } from "preact";
import { findOnStage, type Roll } from "../../../campaign/campaign-state.ts";
import { waitingHit } from "../../../campaign/rolls.ts";
import { blowsOf, describeBlow, type Harm, harmTo } from "../../../small-towns/harm.ts";
import type { Level } from "../../../small-towns/health.ts";
import { levelName, type Sheet } from "../../../small-towns/sheet.ts";
import { outcomeOf } from "../../../small-towns/test.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { HarmDialog } from "../../parts/sheets/harm-dialog.tsx";
import { explainHarm } from "../../parts/sheets/harm-preview.ts";
import { useApp } from "../../parts/use-app.ts";

interface Offer extends Harm {
  victim: Sheet;
  cause: string;
  endsTurn: boolean;
  apply(to: Level): Promise<boolean>;
}

/** What an attack would do to its target, if they are still here. */
export function offerOf({ campaign }: App, roll: Roll): Offer | undefined {
  const state = campaign.state.value;
  const victim = findOnStage(state, roll.aim?.target);
  if (!victim || !roll.aim) return;
  const cause = `${roll.aim.weapon} hit`;
  const endsTurn = state.fight?.turn === roll.sheet;
  const apply = (to: Level): Promise<boolean> =>
    campaign.act({
      type: "hit",
      cause,
      roll: roll.id,
      harms: [{ sheet: victim.id, from: victim.level, to }],
      endsTurnOf: endsTurn ? roll.sheet : undefined,
    });
  return { ...harmTo(victim, roll.aim.weapon, outcomeOf(roll)), victim, cause, endsTurn, apply };
}

/** For a player whose target is on the GM's phone. At a live table the roll goes there by itself. */
function TellTheGm({ roll, otherwise }: { roll: Roll; otherwise: JSX.Element }): JSX.Element {
  const isLive = !!useApp().seats.plays.value && !!roll.aim?.target;
  const blows = roll.aim && (isLive || !roll.aim.target) ? blowsOf(roll.aim.weapon, outcomeOf(roll)) : [];
  if (!blows.length) return otherwise;
  return (
    <div class="offer told" role="status" aria-label="For the GM">
      <span>{isLive ? "A hit" : `Tell the GM: ${roll.aim?.weapon}, ${outcomeOf(roll).split(" ")[0]}`}</span>{" "}
      <small>{isLive ? "The GM settles the harm" : blows.map(describeBlow).join(" or ")}</small>
    </div>
  );
}

/** The harm that the big button will apply, and the ways to do otherwise. A miss offers nothing. */
export function HitOffer({ roll, otherwise }: { roll: Roll; otherwise: JSX.Element }): JSX.Element {
  const app = useApp();
  const offer = waitingHit(app.campaign.state.value) && offerOf(app, roll);
  if (!offer || !roll.aim) return <TellTheGm roll={roll} otherwise={otherwise} />;
  const { victim, levels, cause, apply } = offer;
  const [first = victim.level, worse] = levels;
  const why = explainHarm(offer, roll.aim.weapon);
  return (
    <>
      <Button
        class="offer"
        hint="Change"
        onClick={() =>
          openDialog(<HarmDialog cause={cause} victim={victim.id} levels={levels} why={why} roll={roll.id} />)
        }
      >
        {why || levelName(victim, first)}
      </Button>
      {worse && (
        <Button class="offer" hint="instead" onClick={() => apply(worse)}>
          {levelName(victim, worse)}
        </Button>
      )}
      <Button
        class="quiet"
        icon="close"
        label="Dismiss the hit"
        onClick={() => app.campaign.act({ type: "dismissHit", roll: roll.id })}
      />
    </>
  );
}
