import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { findSheet } from "../../../campaign/campaign-state.ts";
import { colorOf } from "../../../small-towns/colors.ts";
import type { Fight } from "../../../small-towns/initiative.ts";
import { shownDice } from "../../parts/dice/die.tsx";
import { Felt, Landing } from "../../parts/dice/felt.tsx";
import { useApp } from "../../parts/use-app.ts";
/** The ids of the fighters whose initiative this tab has just rolled. */
export const justRolled = signal<string[]>([]);

/** Everyone's initiative dice, each ringed in its owner's color. */
export function InitiativeFelt({ fight }: { fight: Fight }): JSX.Element | null {
  const { campaign, prefs } = useApp();
  const ids = justRolled.value;
  const rolled = fight.order.filter(({ sheet }) => ids.includes(sheet));
  useLayoutEffect(
    () => () => {
      justRolled.value = [];
    },
    [],
  );
  const dice = rolled.flatMap(({ sheet, rolls: [first] }) => {
    const owner = findSheet(campaign.state.value, sheet);
    return first && owner ? shownDice(first).map((die) => ({ ...die, ring: colorOf(owner) })) : [];
  });
  return dice.length ? (
    <Felt class="initiative" aria-hidden="true">
      <Landing dice={dice} seed={ids.join()} thrown={!prefs.value.ownDice} />
    </Felt>
  ) : null;
}
