import type { Outcome } from "./chart.ts";
import { afterDamage, isBetter, type Level, nearestOn, type Track } from "./health.ts";
import type { Sheet } from "./sheet.ts";
import { trackOf } from "./sheet.ts";
import type { Weapon } from "./terms.ts";

/** Drops the victim to `level`; with no level, or a victim already that low, deals `damage`. */
export interface Blow {
  level?: Level;
  damage: number;
}

export const HITS = ["Partial Success", "Success", "Critical Success"] as const;

const SHOT_DOWN: Blow = { level: "Down", damage: 1 };

/** Where an outcome lists two blows, the attacker chooses. */
const WEAPON_BLOWS: Record<Weapon, Partial<Record<Outcome, Blow[]>>> = {
  Blunt: {
    "Partial Success": [{ damage: 1 }],
    Success: [{ damage: 2 }],
    "Critical Success": [{ level: "Injured", damage: 2 }],
  },
  Sharp: {
    "Partial Success": [{ damage: 1 }],
    Success: [{ level: "Hurt", damage: 1 }],
    "Critical Success": [{ level: "Injured", damage: 1 }],
  },
  Ballistic: {
    "Partial Success": [{ damage: 3 }],
    Success: [SHOT_DOWN],
    "Critical Success": [SHOT_DOWN, { level: "Gone", damage: 0 }],
  },
};

export const WEAPON_EXAMPLES: Record<Weapon, string> = {
  Blunt: "fists, bats, pipes",
  Sharp: "blades, teeth",
  Ballistic: "guns",
};

/** Fists are blunt. */
export const usualWeaponOf = (sheet: Sheet | undefined): Weapon => sheet?.weapon ?? "Blunt";

export const blowsOf = (weapon: Weapon, outcome: Outcome): Blow[] => WEAPON_BLOWS[weapon][outcome] ?? [];

export const VEHICLES = {
  Bike: { victim: { level: "Hurt", damage: 1 }, rider: { damage: 1 } },
  Car: { victim: { level: "Down", damage: 2 }, rider: { damage: 0 } },
  "Truck or train": { victim: { level: "Gone", damage: 4 }, rider: { damage: 0 } },
} as const satisfies Record<string, { victim: Blow; rider: Blow }>;

export const afterBlow = (track: Track, level: Level, blow: Blow): Level =>
  blow.level && isBetter(level, blow.level) ? nearestOn(track, blow.level) : afterDamage(track, level, blow.damage);

export const describeBlow = ({ level, damage }: Blow): string =>
  level ? (damage ? `${level} (${damage})` : level) : `${damage} damage`;

export interface Harm {
  /** More than one means that the attacker chooses. None means a miss. */
  levels: Level[];
  /** How the victim's nature changed it, if it did. */
  changedBy?: "resistance" | "weakness";
}

/** Ours: a resisted weapon does nothing on a partial and 1 damage otherwise; one that it is weak to does 1 more. */
export function harmTo(victim: Sheet, weapon: Weapon, outcome: Outcome): Harm {
  const track = trackOf(victim);
  const usual = [...new Set(blowsOf(weapon, outcome).map((blow) => afterBlow(track, victim.level, blow)))];
  if (!usual.length) return { levels: [] };
  if (victim.monster?.resists?.includes(weapon)) {
    return {
      levels: [afterDamage(track, victim.level, outcome === "Partial Success" ? 0 : 1)],
      changedBy: "resistance",
    };
  }
  if (!victim.monster?.weakTo?.includes(weapon)) return { levels: usual };
  return { levels: [...new Set(usual.map((level) => afterDamage(track, level, 1)))], changedBy: "weakness" };
}
