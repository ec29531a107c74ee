import { FACES } from "../dice/distribution.ts";
import { conflictBefore, sufferOutsideConflict } from "./conflict.ts";
import { MENTAL, PHYSICAL, SPIRITUAL, STATS, type Stat } from "./investigator.ts";
import { add, choose, type Move, type Place, roll, rollFor, set, setStatus, tell, when, whenHeld } from "./steps.ts";

/** Where each face of a die sends you. */
export const ROUTES = {
  area: ["town", "town", "road", "farmhouse", "creek", "creek"],
  building: ["library", "store", "police", "doctor", "post", "church"],
  lead: ["town", "road", "road", "farmhouse", "farmhouse", "crenshaw"],
  wilds: ["swamp", "swamp", "bottoms", "bottoms", "crenshaw", "den"],
} as const satisfies Record<string, readonly Place[]>;

// `ARRIVALS` is read late, because places lead to one another in a circle.
export const goTo = (place: Place): Move =>
  tell({ type: "arrive", place }, (investigator, log) => ARRIVALS[place](investigator, log));

export const startOfTurn = roll("area", ROUTES.area.map(goTo));

const quiet = tell({ type: "quiet" }, startOfTurn);
const conflict = conflictBefore(startOfTurn);

/** Most places are dangerous on a 6, promising on a 1 and quiet otherwise. */
const search = (onOne: Move, onSix: Move, purpose: "search" | "sleep" = "search"): Move =>
  roll(purpose, [onOne, quiet, quiet, quiet, quiet, onSix]);

const raises = STATS.map((stat) => add("raised", stat, 1, startOfTurn));
const earnRaise = tell({ type: "earned" }, choose("raise", ["p", "m", "s"], raises));

function test(stat: Stat): Move {
  const failed = tell({ type: "failed" }, startOfTurn);
  const rollUnder = rollFor("test", stat, (face) =>
    when((investigator) => face < investigator.stats[stat], earnRaise, failed),
  );
  return tell({ type: "test", stat }, rollUnder);
}

const TESTS = [test(PHYSICAL), test(MENTAL), test(SPIRITUAL)] as const;

const forClass = (stat: Stat, next: Move, otherwise: Move): Move =>
  when((investigator) => investigator.classStat === stat, next, otherwise);

const classTest = (stat: Stat): Move => forClass(stat, TESTS[stat], startOfTurn);

const cure = (status: Stat, next: Move): Move => whenHeld(status, setStatus(status, false, next), next);

function dayOrNight(firstNightFace: number, byDay: Move, byNight: Move): Move {
  const day = tell({ type: "day" }, byDay);
  const night = tell({ type: "night" }, byNight);
  return roll(
    "light",
    FACES.map((face) => (face < firstNightFace ? day : night)),
  );
}

function postOffice(): Move {
  const contents = STATS.reduce(
    (otherwise, stat) => forClass(stat, add("raised", stat, 2, startOfTurn), otherwise),
    startOfTurn,
  );
  const parcel = tell({ type: "parcel" }, set("postOffice", "collected", contents));
  const noMail = tell({ type: "noMail" }, startOfTurn);
  const checkMail = roll("mail", [noMail, noMail, noMail, noMail, noMail, parcel]);
  return when(
    (investigator) => investigator.postOffice === "unvisited",
    tell({ type: "expecting" }, set("postOffice", "visited", startOfTurn)),
    when((investigator) => investigator.postOffice === "visited", checkMail, startOfTurn),
  );
}

function crenshaw(onOne: Move): Move {
  const raiseAll = STATS.reduceRight((next, stat) => add("raised", stat, 1, next), startOfTurn);
  const takeGift = set("giftTaken", true, raiseAll);
  const gift = when(
    (investigator) => investigator.giftTaken,
    tell({ type: "giftGone" }, startOfTurn),
    tell({ type: "gift" }, takeGift),
  );
  return roll("search", [onOne, quiet, gift, gift, quiet, goTo("den")]);
}

const sentToCrenshaw = tell({ type: "arrive", place: "crenshaw" }, crenshaw(tell({ type: "vouched" }, startOfTurn)));
const policeLeads = ROUTES.lead.map((place) => (place === "crenshaw" ? sentToCrenshaw : goTo(place)));

const ARRIVALS: Record<Place, Move> = {
  town: roll("building", ROUTES.building.map(goTo)),
  library: classTest(MENTAL),
  store: classTest(PHYSICAL),
  police: whenHeld(PHYSICAL, goTo("doctor"), roll("lead", policeLeads)),
  doctor: cure(PHYSICAL, cure(MENTAL, startOfTurn)),
  post: postOffice(),
  church: cure(MENTAL, cure(SPIRITUAL, classTest(SPIRITUAL))),
  road: dayOrNight(
    5,
    search(TESTS[MENTAL], sufferOutsideConflict(MENTAL, startOfTurn)),
    search(TESTS[MENTAL], conflict),
  ),
  farmhouse: dayOrNight(
    3,
    search(TESTS[SPIRITUAL], conflict),
    search(TESTS[SPIRITUAL], sufferOutsideConflict(SPIRITUAL, startOfTurn)),
  ),
  creek: roll("wilds", ROUTES.wilds.map(goTo)),
  swamp: choose(
    "camp",
    ["c", "g"],
    [tell({ type: "camped" }, search(earnRaise, conflict, "sleep")), tell({ type: "left" }, startOfTurn)],
  ),
  bottoms: search(TESTS[PHYSICAL], conflict),
  crenshaw: crenshaw(sufferOutsideConflict(PHYSICAL, startOfTurn)),
  den: search(conflict, conflict),
};
