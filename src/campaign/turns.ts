import { usualWeaponOf } from "../small-towns/harm.ts";
import type { Fight } from "../small-towns/initiative.ts";
import type { Sheet } from "../small-towns/sheet.ts";
import { type Aim, type CampaignState, findOnStage } from "./campaign-state.ts";

/** Those on the other side of the fight. Monsters are one side, and everyone else the other. */
export const enemiesOf = (state: CampaignState, fight: Fight, sheet: Sheet): Sheet[] =>
  fight.order
    .flatMap((one) => findOnStage(state, one.sheet) ?? [])
    .filter(({ monster }) => !monster !== !sheet.monster);

const isStanding = ({ level }: Sheet): boolean => level !== "Gone";

/** Whether there were two sides, and one of them is all Gone. */
export function isDecided(state: CampaignState, fight: Fight, sheet: Sheet): boolean {
  const enemies = enemiesOf(state, fight, sheet);
  return enemies.length > 0 && !enemies.some(isStanding);
}

/** Their last target, or else whoever is attacking them, or else the first enemy who is still a threat. */
export function usualAim(state: CampaignState, fight: Fight, sheet: Sheet): Aim {
  const own = fight.order.find((one) => one.sheet === sheet.id);
  const standing = enemiesOf(state, fight, sheet).filter(isStanding);
  const last = findOnStage(state, own?.target);
  const attackers = fight.order.filter(({ target }) => target === sheet.id).map((one) => one.sheet);
  const isLastStillThere = last && isStanding(last) && fight.order.some((one) => one.sheet === last.id);
  const target = isLastStillThere
    ? last
    : (standing.find(({ id }) => attackers.includes(id)) ??
      standing.find(({ level }) => level !== "Down") ??
      standing[0]);
  return { target: target?.id, weapon: own?.weapon ?? usualWeaponOf(sheet) };
}

/** Whether the fighter whose turn it is has made their roll. Facing fear does not use up a turn. */
export const hasActed = ({ fight, felt }: CampaignState): boolean =>
  !!fight && felt?.sheet === fight.turn && !felt.facingFear;
