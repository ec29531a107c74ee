import type { ReadonlySignal } from "@preact/signals";
import { computed, signal } from "@preact/signals";
import type { Aim } from "../campaign/campaign-state.ts";
import { findOnStage } from "../campaign/campaign-state.ts";
import type { Focus } from "../small-towns/focus.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import { rollableFocus, specialtiesOf } from "../small-towns/sheet.ts";
import type { Choices } from "../small-towns/test.ts";
import type { OpenCampaign } from "./open-campaign.ts";
import type { Seats } from "./seats.ts";
/** How a roll is set up. It is neither logged nor undone. */
export interface Setup extends Choices {
  focusCount: number;
  aim?: Aim;
}

export const PLAIN_SETUP: Setup = { modifier: 0, focusCount: 0 };

export interface NextRoll {
  setup: ReadonlySignal<Setup>;
  choose(changes: Partial<Setup>): void;
  reset(): void;
  /** How many dice of a Focus the sheet may roll, under this campaign's house rules. */
  rollable(sheet: Sheet, focus: Focus): number;
  /** The choices cut down to what the sheet allows, which injury or another tab may have changed. */
  allowed(sheet: Sheet, wished: Setup): Setup;
}

export function createNextRoll({ id, state, settings }: OpenCampaign, { selected }: Seats): NextRoll {
  const chosen = signal(PLAIN_SETUP);
  const rollable = (sheet: Sheet, focus: Focus): number =>
    rollableFocus(sheet, focus, settings.value.noFocusWhileAfraid);

  function allowed(sheet: Sheet, { focus, focusCount, specialty, modifier, aim }: Setup): Setup {
    const count = focus ? Math.min(focusCount, rollable(sheet, focus)) : 0;
    return {
      focus: count ? focus : undefined,
      focusCount: count,
      specialty: specialtiesOf(sheet).find((own) => own === specialty),
      modifier,
      aim: aim?.target && (aim.target === sheet.id || !findOnStage(state.value, aim.target)) ? undefined : aim,
    };
  }

  const setup = computed(() => allowed(selected.value, chosen.value));

  function choose(changes: Partial<Setup>): void {
    chosen.value = { ...setup.peek(), ...changes };
  }

  function reset(): void {
    chosen.value = PLAIN_SETUP;
  }

  // One character's choices must not be spent by the next, nor by the Guest of another campaign.
  computed(() => `${id.value} ${selected.value.id}`).subscribe(reset);

  return { setup, choose, reset, rollable, allowed };
}
