import { computed, signal } from "@preact/signals";
import { findSheet, partyOf, settingsOf, sheetOf } from "../campaign/campaign-state.ts";
import { GUEST, type Sheet } from "../small-towns/sheet.ts";
import { prefs, setPrefs, table } from "../storage/current.ts";
import { go } from "./shell/route.ts";

/** This tab's own choice, so that two tabs can roll for two characters. */
const chosenId = signal<string>();

export const houseRules = computed(() => settingsOf(table.value));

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

export function select(id: string): void {
  chosenId.value = id;
  if (id !== prefs.peek().selected) void setPrefs({ selected: id });
}

export function takeToTray(id: string): void {
  select(id);
  go("");
}
