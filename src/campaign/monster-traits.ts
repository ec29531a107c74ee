import type { Defense } from "../small-towns/monster-text.ts";
import type { MonsterTraits, Omen, Power, Sheet } from "../small-towns/sheet.ts";
import type { Weapon } from "../small-towns/terms.ts";
import { type CampaignChange, type CampaignState, loggedChange } from "./campaign-state.ts";
import { demand } from "./change.ts";
import { LINE_LIMIT, MAX_POWERS, PASSAGE_LIMIT } from "./limits.ts";
import { placeOfWords } from "./sheet-words.ts";
import { monsterOf, toggled, withTraits } from "./sheets.ts";
import { validText } from "./text-checks.ts";
import { type Typing, typedInto } from "./typing.ts";

/** Players read the log, so it says only which part of the card changed. */
const changed = (sheet: Sheet, part: string, traits: Partial<MonsterTraits>): CampaignChange =>
  loggedChange(`Edited ${sheet.name}’s ${part}`, [withTraits(sheet, traits)]);

export function setDefense(
  state: CampaignState,
  { sheet: id, defense, weapon, on }: { sheet: string; defense: Defense; weapon: Weapon; on: boolean },
): CampaignChange {
  const sheet = monsterOf(state, id);
  const weaponsOf = (one: Defense): Weapon[] => toggled(sheet.monster[one] ?? [], weapon, on && one === defense);
  return changed(sheet, "secrets", { resists: weaponsOf("resists"), weakTo: weaponsOf("weakTo") });
}

interface OfPower {
  sheet: string;
  power: string;
}

export function addPower(state: CampaignState, action: OfPower): CampaignChange {
  const sheet = monsterOf(state, action.sheet);
  const { powers = [] } = sheet.monster;
  demand(powers.length < MAX_POWERS, `A monster has up to ${MAX_POWERS} powers.`);
  demand(!powers.some(({ id }) => id === action.power), "It has that power already.");
  return changed(sheet, "powers", { powers: [...powers, { id: action.power, name: "", text: "" }] });
}

/** A power, and the change that puts others in its place. */
function findPower(state: CampaignState, action: OfPower) {
  const sheet = monsterOf(state, action.sheet);
  const { powers = [] } = sheet.monster;
  const power = powers.find(({ id }) => id === action.power);
  demand(power, "That power has been removed.");
  const replace = (...others: Power[]): CampaignChange =>
    changed(sheet, "powers", { powers: powers.toSpliced(powers.indexOf(power), 1, ...others) });
  return { sheet, power, replace };
}

export function writePower(
  state: CampaignState,
  action: OfPower & Typing & { field: "name" | "text" },
): CampaignChange {
  const { sheet, power, replace } = findPower(state, action);
  const limit = action.field === "name" ? LINE_LIMIT : PASSAGE_LIMIT;
  return typedInto({ ...placeOfWords(sheet, "Power"), stored: power[action.field], limit }, action, (text) =>
    replace({ ...power, [action.field]: validText(text, limit) }),
  );
}

export function setPowerTest(state: CampaignState, action: OfPower & Pick<Power, "test">): CampaignChange {
  const { power, replace } = findPower(state, action);
  return replace({ ...power, test: action.test });
}

export const removePower = (state: CampaignState, action: OfPower): CampaignChange =>
  findPower(state, action).replace();

interface OfOmen {
  sheet: string;
  /** Its place in the list, from 0. */
  omen: number;
}

export function addOmen(state: CampaignState, action: { sheet: string }): CampaignChange {
  const sheet = monsterOf(state, action.sheet);
  const { omens = [] } = sheet.monster;
  demand(omens.length < MAX_POWERS, `A monster has up to ${MAX_POWERS} omens.`);
  return changed(sheet, "omens", { omens: [...omens, { text: "", shown: false }] });
}

/** An omen, and the change that puts others in its place. */
function findOmen(state: CampaignState, action: OfOmen) {
  const sheet = monsterOf(state, action.sheet);
  const { omens = [] } = sheet.monster;
  const omen = omens[action.omen];
  demand(omen, "That omen has been removed.");
  const replace = (...others: Omen[]): CampaignChange =>
    changed(sheet, "omens", { omens: omens.toSpliced(action.omen, 1, ...others) });
  return { sheet, omen, replace };
}

export function writeOmen(state: CampaignState, action: OfOmen & Typing): CampaignChange {
  const { sheet, omen, replace } = findOmen(state, action);
  return typedInto({ ...placeOfWords(sheet, "Omen"), stored: omen.text, limit: PASSAGE_LIMIT }, action, (text) =>
    replace({ ...omen, text: validText(text, PASSAGE_LIMIT) }),
  );
}

export function showOmen(state: CampaignState, action: OfOmen & { shown: boolean }): CampaignChange {
  const { omen, replace } = findOmen(state, action);
  const { parts } = replace({ ...omen, shown: action.shown });
  if (!action.shown || !omen.text.trim())
    return loggedChange(action.shown ? "Showed an omen" : "Took back an omen", [], parts);
  return {
    parts,
    label: "Showed an omen",
    isForAll: true,
    entry: { text: `Revealed: ${omen.text}`, sheets: [], story: true },
  };
}

export const removeOmen = (state: CampaignState, action: OfOmen): CampaignChange => findOmen(state, action).replace();
