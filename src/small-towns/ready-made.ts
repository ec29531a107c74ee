import { pick, rollDie } from "../dice/roll.ts";
import { type Age, diceLeftToShare, FOCUSES, followsCreationRules, NO_FOCUS } from "./focus.ts";
import { newSheet, type Sheet } from "./sheet.ts";

const list = (items: string): string[] => items.split(", ");

const FIRST_NAMES = {
  female: list("Maya, June, Rosa, Nell, Tess, Ada, Wendy, Priya, Dot, Carla, Imani, Ruth"),
  male: list("Dev, Otis, Hank, Eli, Marco, Walt, Theo, Amos, Ray, Kenji, Gus, Cal"),
};
const SURNAMES = list("Ott, Pruitt, Vance, Okafor, Lindgren, Ortega, Marsh, Tran, Dunleavy, Cobb, Novak, Bell");
const TRAITS = list(
  "Tall, Small, Freckled, Stubborn, Polite, Jumpy, Loud, Bookish, New in town, Well liked, Odd, Never lies, Sleeps badly",
);

const BY_AGE = {
  child: {
    years: { from: 7, spread: 7 },
    specialties: list("Sneaking, Bugs, Climbing, Fibbing, Bikes, Slingshot, Comics, Swimming, Radios, Animals"),
    gear: list("Flashlight, Bike, Raincoat, Instant camera, Walkie-talkie, Pocketknife, Library card"),
    budgets: list("Pocket money, Paper route, Birthday savings, Not a cent"),
  },
  adult: {
    years: { from: 20, spread: 45 },
    specialties: list("Research, Rifles, First aid, Engines, Tracking, Gossip, Locks, Driving, Scripture, Boxing"),
    gear: list("Pickup truck, Station wagon, Toolbox, Tape recorder, Hunting rifle, Thermos, Ring of keys"),
    budgets: list("Behind on rent, Getting by, A little put away, Comfortable"),
  },
};
const JOBS = list("Deputy, Reporter, Teacher, Mechanic, Nurse, Mail carrier, Cook, Park ranger, Undertaker");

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
  const { years, specialties, gear, budgets } = BY_AGE[age];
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
      traits: pickTwo(TRAITS).join(", "),
      gear: pickTwo(gear).join(", "),
      budget: pick(budgets),
    },
  };
}
