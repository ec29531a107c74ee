import type { JSX } from "preact";
import { findSheet } from "../../../campaign/campaign-state.ts";
import { colorOf } from "../../../small-towns/colors.ts";
import type { Dice } from "../../../small-towns/test.ts";
import { shownDice } from "../dice/die.tsx";
import { Felt, Landing } from "../dice/felt.tsx";
import { useApp } from "../use-app.ts";

/** Several people's dice in one throw, each ringed in its owner's color. */
export function SharedFelt({ rolls, seed }: { rolls: (Dice & { sheet: string })[]; seed: string }): JSX.Element | null {
  const { campaign, prefs } = useApp();
  const dice = rolls.flatMap((roll) => {
    const owner = findSheet(campaign.state.value, roll.sheet);
    return owner ? shownDice(roll).map((die) => ({ ...die, ring: colorOf(owner) })) : [];
  });
  return dice.length ? (
    <Felt class="shared-felt" aria-hidden="true">
      <Landing dice={dice} seed={seed} thrown={!prefs.value.ownDice} />
    </Felt>
  ) : null;
}
