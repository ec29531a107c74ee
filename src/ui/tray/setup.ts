import { batch, computed, signal } from "@preact/signals";
import { type Aim, campaignOf, findSheet, partyOf, sheetOf } from "../../campaign/table.ts";
import type { Focus } from "../../small-towns/focus.ts";
import { GUEST, rollableFocus, type Sheet, specialtiesOf } from "../../small-towns/sheet.ts";
import type { Choices } from "../../small-towns/test.ts";
import { prefs, setPrefs, table } from "../../storage/current.ts";

/** How the next roll is set up. It is neither logged nor undone. */
export interface Setup extends Choices {
  focusCount: number;
  aim?: Aim;
}

export const PLAIN: Setup = { modifier: 0, focusCount: 0 };

/** This tab's own choice, so that two tabs can roll for two characters. */
const chosenId = signal<string>();
const chosen = signal(PLAIN);

export const houseRules = computed(() => campaignOf(table.value));

let lastParty: Sheet[] = [];

/** The same array until a sheet changes, so that a roll redraws only the felt. */
export const party = computed(() => {
  const sheets = partyOf(table.value);
  const isSame = sheets.length === lastParty.length && sheets.every((sheet, seat) => sheet === lastParty[seat]);
  if (!isSame) lastParty = sheets;
  return lastParty;
});

const guest = computed(() => sheetOf(table.value, GUEST.id));

export const everyone = computed(() => [...party.value, guest.value]);

export const selected = computed(
  () => findSheet(table.value, chosenId.value ?? prefs.value.selected ?? "") ?? (everyone.value[0] as Sheet),
);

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

export function select(id: string): void {
  batch(() => {
    if (id !== selected.peek().id) resetSetup();
    chosenId.value = id;
  });
  if (id !== prefs.peek().selected) void setPrefs({ selected: id });
}
