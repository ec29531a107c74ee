import { type Aim, findOnStage } from "../../../campaign/campaign-state.ts";
import { usualWeaponOf } from "../../../small-towns/harm.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import type { Weapon } from "../../../small-towns/terms.ts";
import type { App } from "../../../state/app.ts";

/** The card's own name for it, if it is the usual one. */
export function nameOfWeapon(sheet: Sheet, weapon: Weapon): string {
  if (weapon !== usualWeaponOf(sheet)) return weapon;
  return sheet.card.weaponName?.trim() || (sheet.weapon ?? "Fists");
}

export function describeAim({ campaign, seats }: App, { weapon, target }: Aim): string {
  const victim = findOnStage(campaign.state.value, target);
  return `${nameOfWeapon(seats.selected.value, weapon)}${victim ? ` at ${victim.name}` : ", no target"}`;
}
