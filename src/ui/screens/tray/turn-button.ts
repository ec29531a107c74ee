import { findOnStage } from "../../../campaign/campaign-state.ts";
import { waitingHit } from "../../../campaign/rolls.ts";
import { hasActed, isDecided } from "../../../campaign/turns.ts";
import { nextTurn } from "../../../small-towns/initiative.ts";
import type { App } from "../../../state/app.ts";
import type { ButtonProps } from "../../kit/button.tsx";
import { previewOf } from "../../parts/sheets/harm-preview.ts";
import { describeAim } from "./aim-words.ts";
import { offerOf } from "./hit-offer.tsx";

/** A step that follows a roll. It stays blank until the dice land, and a double tap on Roll does not reach it. */
const afterRoll = (children: string, hint: string, onClick: () => unknown): Partial<ButtonProps> => ({
  class: "primary big after-roll",
  children,
  hint,
  disabled: false,
  repeats: false,
  onClick,
});

function buttonForWaitingHit(app: App): Partial<ButtonProps> | undefined {
  const roll = waitingHit(app.campaign.state.value);
  if (!roll) return;
  const offer = offerOf(app, roll);
  const dismiss = (): unknown => app.campaign.act({ type: "dismissHit", roll: roll.id });
  if (!offer) return afterRoll("Dismiss the hit", "Its target has left", dismiss);
  const { victim, levels, endsTurn, apply } = offer;
  const [to = victim.level] = levels;
  return afterRoll(endsTurn ? "Apply and next" : "Apply", `${victim.name}: ${previewOf(victim, to)}`, () => apply(to));
}

function buttonToMoveOn({ campaign, seats, nextRoll }: App): Partial<ButtonProps> | undefined {
  const state = campaign.state.value;
  const { fight } = state;
  const sheet = seats.selected.value;
  const { aim, focusCount, specialty, modifier } = nextRoll.setup.value;
  if (fight?.turn !== sheet.id || aim || focusCount || specialty || modifier) return;
  if (isDecided(state, fight, sheet)) {
    return afterRoll("End the fight", "No enemy is left standing", () => campaign.act({ type: "endFight" }));
  }
  if (!hasActed(state) && sheet.level !== "Gone") return;
  const next = findOnStage(state, nextTurn(fight, (id) => findOnStage(state, id)?.level !== "Gone")?.turn);
  return next
    ? afterRoll("Next turn", `${next.name} is up`, () => campaign.act({ type: "passTurn", from: fight.turn }))
    : afterRoll("End the fight", "Nobody is left standing", () => campaign.act({ type: "endFight" }));
}

/** A turn is two taps on one button: Roll, then Apply and next. */
export function turnButtonOf(app: App, formula: string): Partial<ButtonProps> | undefined {
  const { aim } = app.nextRoll.setup.value;
  return buttonForWaitingHit(app) ?? buttonToMoveOn(app) ?? (aim && { hint: `${formula} · ${describeAim(app, aim)}` });
}
