import type { CalledTest, MonsterTraits, Power } from "./sheet.ts";

export const COST_NAMES: Record<CalledTest["costs"], string> = {
  fear: "a Fear die",
  damage: "1 damage",
  nothing: "what the story says",
};

export const DEFENSES = ["resists", "weakTo"] as const;
export type Defense = (typeof DEFENSES)[number];

export const DEFENSE_NAMES: Record<Defense, string> = { resists: "Resists", weakTo: "Weak to" };

export const describeDefenses = (monster: Pick<MonsterTraits, Defense>): string =>
  DEFENSES.filter((defense) => monster[defense]?.length)
    .map((defense) => `${DEFENSE_NAMES[defense]} ${monster[defense]?.join(", ")}.`)
    .join(" ");

export function effectOf({ text, test }: Omit<Power, "id">): string {
  if (!test) return text;
  const asked = `${test.targetsAll ? "Everyone" : "One target"} ${test.focus ? `tests ${test.focus}` : "faces fear"}`;
  const cost = test.costs === "nothing" ? "" : `, or takes ${COST_NAMES[test.costs]}`;
  return `${text} ${asked}, and needs a ${test.partialPasses ? "Partial" : "Success"}${cost}.`;
}
