import { computed, signal } from "@preact/signals";
import { type Aim, findSheet } from "../../campaign/campaign-state.ts";
import type { Focus } from "../../small-towns/focus.ts";
import { rollableFocus, type Sheet, specialtiesOf } from "../../small-towns/sheet.ts";
import type { Choices } from "../../small-towns/test.ts";
import { table } from "../../storage/current.ts";
import { houseRules, selected } from "../seats.ts";

/** How the next roll is set up. It is neither logged nor undone. */
export interface Setup extends Choices {
  focusCount: number;
  aim?: Aim;
}

export const PLAIN: Setup = { modifier: 0, focusCount: 0 };

const chosen = signal(PLAIN);

export const rollable = (sheet: Sheet, focus: Focus): number =>
  rollableFocus(sheet, focus, houseRules.value.noFocusWhileAfraid);

/** The choices cut down to what the sheet allows, which injury or another tab may have changed. */
export function allowed(sheet: Sheet, { focus, focusCount, specialty, modifier, aim }: Setup): Setup {
  const count = focus ? Math.min(focusCount, rollable(sheet, focus)) : 0;
  return {
    focus: count ? focus : undefined,
    focusCount: count,
    specialty: specialtiesOf(sheet).find((own) => own === specialty),
    modifier,
    aim: aim && aim.target !== sheet.id && findSheet(table.value, aim.target) ? aim : undefined,
  };
}

export const setup = computed(() => allowed(selected.value, chosen.value));

export function choose(changes: Partial<Setup>): void {
  chosen.value = { ...setup.peek(), ...changes };
}

export function resetSetup(): void {
  chosen.value = PLAIN;
}

// One character's choices must not be spent by the next.
computed(() => selected.value.id).subscribe(resetSetup);
