import type { Age } from "./focus.ts";

export const list = (items: string): string[] => items.split(", ");

type Ideas = Record<"specialties" | "traits" | "gear" | "budgets", string[]>;

/** For a player to pick from, and for a ready-made character to draw on. */
export const IDEAS: Record<Age, Ideas> = {
  child: {
    specialties: list(
      "Sneaking, Bugs, Climbing, Fibbing, Bikes, Slingshot, Comics, Swimming, Radios, Animals, Shortcuts, Ghost stories, Hiding, Codes, Baseball",
    ),
    traits: list(
      "Freckled, Stubborn, Jumpy, Bookish, New in town, Small, Loud, Never lies, Class clown, Cries wolf, Teacher’s pet, Sleepwalks, Tall, Tags along, Takes any dare",
    ),
    gear: list(
      "Flashlight, Bike, Raincoat, Instant camera, Walkie-talkie, Pocketknife, Library card, Firecrackers, Compass, Skateboard",
    ),
    budgets: list("Pocket money, Paper route, Birthday savings, Not a cent"),
  },
  adult: {
    specialties: list(
      "Research, Rifles, First aid, Engines, Tracking, Gossip, Locks, Driving, Scripture, Boxing, Local history, Spotting lies, Boats, Wiring, Sweet talk",
    ),
    traits: list(
      "Well liked, Skeptic, Sleeps badly, Polite, New in town, Tall, Stubborn, Odd, Churchgoer, Owes favors, Old family, Short fuse, Widowed, Came back, Worrier",
    ),
    gear: list(
      "Pickup truck, Toolbox, Tape recorder, Hunting rifle, Ring of keys, Station wagon, Thermos, Rented room, Road flares, CB radio",
    ),
    budgets: list("Behind on rent, Getting by, A little put away, Comfortable"),
  },
};

export const JOBS = list(
  "Deputy, Reporter, Teacher, Mechanic, Nurse, Mail carrier, Cook, Park ranger, Undertaker, Bus driver, Pastor, Farmer, Night clerk, Vet, Bartender",
);
