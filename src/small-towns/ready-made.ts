import { pick, rollDie } from "../dice/roll.ts";
import { IDEAS, JOBS, list } from "./character-ideas.ts";
import { type Age, diceLeftToShare, FOCUSES, followsCreationRules, NO_FOCUS } from "./focus.ts";
import { newSheet, type Sheet } from "./sheet.ts";

const FIRST_NAMES = {
  female: list("Maya, June, Rosa, Nell, Tess, Ada, Wendy, Priya, Dot, Carla, Imani, Ruth"),
  male: list("Dev, Otis, Hank, Eli, Marco, Walt, Theo, Amos, Ray, Kenji, Gus, Cal"),
};
const SURNAMES = list("Ott, Pruitt, Vance, Okafor, Lindgren, Ortega, Marsh, Tran, Dunleavy, Cobb, Novak, Bell");

const YEARS = { child: { from: 7, spread: 7 }, adult: { from: 20, spread: 45 } };

function pickTwo(items: readonly string[]): [string, string] {
  const first = pick(items);
  return [first, pick(items.filter((item) => item !== first))];
}

export function readyMadeCharacter(id: string, age: Age): Sheet {
  let ratings = NO_FOCUS;
  while (diceLeftToShare(age, ratings)) {
    const focus = pick(FOCUSES);
    const raised = { ...ratings, [focus]: ratings[focus] + 1 };
    if (followsCreationRules(age, raised)) ratings = raised;
  }
  const { specialties, traits, gear, budgets } = IDEAS[age];
  const years = YEARS[age];
  const gender = pick(["female", "male"] as const);
  const firstName = pick(FIRST_NAMES[gender]);
  const [specialty1, specialty2] = pickTwo(specialties);
  return {
    ...newSheet(id, age, age === "adult" ? `${firstName} ${pick(SURNAMES)}` : firstName, ratings),
    card: {
      gender,
      age: String(years.from + rollDie(years.spread)),
      ...(age === "adult" && { job: pick(JOBS) }),
      specialty1,
      specialty2,
      traits: pickTwo(traits).join(", "),
      gear: pickTwo(gear).join(", "),
      budget: pick(budgets),
    },
  };
}
