import { pick } from "../dice/roll.ts";
import type { TownTable } from "./terms.ts";

type Entry = readonly [name: string, description: string];

/** Each table row by row, left to right. */
export const TOWN_ENTRIES: Record<TownTable, readonly Entry[]> = {
  Location: [
    [
      "Grassland",
      "Plains and low hills under a sky with nothing in its way. You can see trouble coming for an hour, and it can see you.",
    ],
    ["Forested", "Pines, hardwoods or bayou press up to the last back yard. Dusk comes early under the trees."],
    ["Mountainous", "Thin air, steep streets and one road out, which a rockslide could close tonight."],
    [
      "Coastal",
      "An ocean or a great lake lies at the end of Main Street. The fog brings things in, and the tide leaves them.",
    ],
    ["Arid", "Dust, scrub and a hundred miles to the next gas pump. Nothing buried here ever rots."],
    ["Winter", "Snow for half the year and dark by four. Every visitor leaves tracks, or ought to."],
  ],
  "The Authority": [
    [
      "The Sheriff",
      "Has the badge and the gun cabinet. Might help with a threat that bleeds, but would sooner book you for trespassing.",
    ],
    [
      "The Mayor",
      "Sets the town's policy and is owed favors all over. Cross the Mayor and those favors get called in against you.",
    ],
    [
      "The Industrialist",
      "Signs most of the paychecks in town. Rich enough to bury a crime, and never short of hard-up men for rough work.",
    ],
    [
      "The Church",
      "Whoever leads the congregation, and all who answer to them. A strong ally, if you can learn what they have been praying about.",
    ],
    [
      "The Teacher",
      "Has taught three generations and kept their drawings. The same figure stands at the edge of too many.",
    ],
    [
      "The City Council",
      "Its members have a hand in the school, the pulpit, the library and the mill. One vote can turn them all on you.",
    ],
    [
      "The Candidate",
      "All charm and no power until election day. Devoted volunteers will shun or hurt whoever gets in the way.",
    ],
    [
      "The Old Man",
      "Knows the secret better than most, and may remember the day it arrived. Carrying it has left him sour, or seemingly harmless.",
    ],
    [
      "The Shopkeeper",
      "Hears everything and decides who can buy what. Can ruin your name with a ban, or slip you batteries and shells off the books.",
    ],
    [
      "The Doctor",
      "Can stitch you up and explain the samples, if not working for the other side. Can also have you committed.",
    ],
    [
      "The False Friend",
      "Someone the characters already know and like. Always asks where you are headed, and then makes a phone call.",
    ],
    ["The Librarian", "Knows which years are gone from the newspaper archive, and writes down who asks for them."],
    [
      "The Waitress",
      "Learns every traveler's business and laughs off what they saw on the road. She also handles everything they eat.",
    ],
    [
      "The Camp Counselor",
      "Turns the truth into a campfire story so no child believes it. For weeks on end, the only adult watching them.",
    ],
    [
      "The Laborer",
      "No title, but strong arms and a whole shift at the mill or the docks who will turn out when asked.",
    ],
    [
      "The Drifter",
      "A stranger who is trailing the Unknown, or being trailed by it. Probably somebody's pawn without knowing.",
    ],
    [
      "The Secret Society",
      "Those who know, and the few they judge fit to be told. They may truly guard the town, by means you could not stomach.",
    ],
    [
      "The Agent",
      "A government suit with a budget, a sidearm and no patience for locals. An outsider, here to cover up or to be used.",
    ],
  ],
  "Hidden Place": [
    [
      "Derelict Place",
      "A mine, mill, slaughterhouse or depot where work stopped long ago. Some nights the shift whistle still blows.",
    ],
    [
      "Haunted Place",
      "The house, bridge or grove that everyone says is haunted. Children dare each other to go, and the adults take the long way round.",
    ],
    [
      "Devil's Place",
      "A spot that is simply wrong, like a crossroads where luck runs out. Dogs have to be dragged past it.",
    ],
    [
      "Forgotten Battlefield",
      "No marker says who fought here. Plows turn up buttons and teeth, and on one night a year, warm ones.",
    ],
    [
      "Place Where No Man Treads",
      "No fence, no sign and no path. Ask why nobody goes there and people find they have never wondered.",
    ],
    [
      "Sacred Waters",
      "A spring, lake or lone watering hole with a spirit in it. Long held holy, and rumored to give back years.",
    ],
    ["Nexus Point", "Ley lines cross here. Lights hang over the ground, and radios and engines misbehave."],
    [
      "Earthworks",
      "Mounds and long figures raised as holy ground by the land's first people. From high above, they might read as a signal.",
    ],
    [
      "Ancient Glyphs",
      "Marks on rock, bark and cave wall that even the oldest nations here cannot read. A prophecy, a warning or a puzzle.",
    ],
    ["Murder Scene", "Someone died horribly here, and the land has not got over it. Nothing grows inside the outline."],
    ["Lost Monument", "A statue deep in the brush, its name chiselled off. Someone still leaves fresh flowers."],
    [
      "Caverns Deep",
      "The survey map stops at the third chamber. The draft from beyond it comes and goes like breathing.",
    ],
    [
      "Broken Institute",
      "A shuttered asylum, school or ward, still thick with misery. What was done inside never reached any report.",
    ],
    [
      "Cold War Relic",
      "A bunker, numbers station or fallen satellite. Dusty consoles, old posters, and a formula that stops halfway across the blackboard.",
    ],
    ["Carnal Pit", "A quarry where bodies were dumped, or a shaft hidden by weeds. The bones on top are the newest."],
    ["The Rock", "A lighthouse, lockup, cabin or observatory, built to be hard to reach. It is just as hard to leave."],
    [
      "Demesne of the Strange",
      "This is where the dark things come from. The way in is short, and the way back is not the same length.",
    ],
    ["The Secret Club", "A back room with no sign and a full parking lot. You would recognize every car."],
  ],
  "Safe Place": [
    [
      "The Relatives' Place",
      "An aunt, uncle, cousin or sibling with a spare couch, who won't ask what you need the garage for at three in the morning.",
    ],
    [
      "The Schoolhouse",
      "The town's shelter in a storm. Locked at night without good cause, and no weapon gets through the door.",
    ],
    [
      "The Local Shop",
      "A bell on the door, coffee on the counter, and an owner who lets you use the phone and the back way out.",
    ],
    ["The Shopping Center", "Bright lights and too many witnesses, right up until the shutters come down at nine."],
    [
      "The Library",
      "Warm, quiet and free, with a table at the back that faces both doors. The answers may even be here.",
    ],
    [
      "The Playground",
      "Easy to vanish among the families by day; closed at dark. A lone adult or a lone child draws looks.",
    ],
    [
      "The Church",
      "While its keepers are truly pious, demons and evil spirits burn at the threshold. Open most hours, but dress decently and hide the guns.",
    ],
    [
      "The Clubhouse",
      "A tree house or after-school room that you know by heart. If anyone has been in, you will notice.",
    ],
    [
      "The Police Station",
      "Armed officers and bulletproof glass. They will ask questions, so bring nothing you cannot explain.",
    ],
    ["The Ally's Place", "Home of someone who saw it too, and believes you. The porch light is always on."],
    [
      "The Campgrounds",
      "A ring of tents, a ranger's rounds and a fire that somebody always keeps fed. Stay inside its light.",
    ],
    [
      "The Outlier",
      "A motel or truck stop just past the town line. Whatever it is, it has never followed anyone this far.",
    ],
  ],
  "The Unknown": [
    [
      "The Hairy Man",
      "Sasquatch, werewolf or giant: huge, strong, and smelled before it is seen. It settles its problems by hunting them.",
    ],
    [
      "The Extraterrestrial",
      "Lights over the reservoir, and an hour that nobody can account for. It is not cruel, only thorough.",
    ],
    [
      "The Spirit World",
      "The dead are close here, and the wall between is wearing thin. They want something finished.",
    ],
    ["The Mutant", "Something in the water or the waste changed it. It was born here, and it remembers its family."],
    ["The Walking Dead", "The graves are being opened from below. They go back to their old homes first."],
    ["The Demon", "It was invited, once, by someone desperate. It wears people, and is careless with them."],
    [
      "The Creature",
      "Like a real animal stretched past any mistaking: a giant spider, a lizard that walks, a winged thing in the barrens.",
    ],
    [
      "The Magician",
      "A cultist, witch, psychic or diabolist who learned too much. The righteous despise them, and darker powers want them.",
    ],
    [
      "The Vampire",
      "Blight and sickness follow this almost-human thing. It keeps people as livestock and as pieces in a very old game.",
    ],
    ["The Artifact", "It turned up at an estate sale. Each owner has had one very lucky month."],
    ["The Time Traveler", "Knows your name and what becomes of this town. Has decided who must not live to see it."],
    [
      "The Fair Folk",
      "Lovely, courteous and exact about bargains. The child who came back from the woods is very nearly right.",
    ],
    [
      "The Under-People",
      "They have lived below the cellars since before the town. Lately they have been digging upward.",
    ],
    [
      "The Eldritch Abomination",
      "An indifferent god or a visitor from outside physics: a light that thinks, an ooze that eats. Reason says it cannot be there.",
    ],
    [
      "The Water Monster",
      "Serpent, fish-man or surviving saurian, always just beyond proof. The oldest stories here all say to leave it alone.",
    ],
    [
      "The Inspired Killer",
      "Met the Unknown and lived, with a scar on the mind that will not close. Now there is work to do.",
    ],
    [
      "The Tormented Savior",
      "Holds something worse at bay, at a dreadful price that others pay. Stopping them would be easy.",
    ],
    ["The Devil Himself", "New in town, beautifully mannered, and able to get you exactly what you want."],
  ],
};

export const columnsOf = (table: TownTable): number => TOWN_ENTRIES[table].length / 6;

/** One die for the row, and one more where there are columns. */
export const diceFor = (table: TownTable): number => (columnsOf(table) > 1 ? 2 : 1);

export function lookUp(table: TownTable, [row = 1, column = 1]: readonly number[]): string {
  const columns = columnsOf(table);
  return (TOWN_ENTRIES[table][(row - 1) * columns + Math.floor(((column - 1) * columns) / 6)] as Entry)[0];
}

/** Counted from 0, or -1 for one of the GM's own. */
export const placeInTable = (table: TownTable, name: string): number =>
  TOWN_ENTRIES[table].findIndex(([own]) => own === name);

export const describeEntry = (table: TownTable, name: string): string | undefined =>
  TOWN_ENTRIES[table][placeInTable(table, name)]?.[1];

const NAME_STARTS = "Harlow's Cutter's Widow's Pale Gallow Mercy Crow Tanner's Ash Bitter Lantern Abel's Hollis Vesper";
const NAME_ENDS: Record<string, string> = {
  Grassland: "Prairie Fields Crossing Bend",
  Forested: "Hollow Grove Pines Mill",
  Mountainous: "Gap Ridge Notch Falls",
  Coastal: "Harbor Cove Point Landing",
  Arid: "Wells Flats Gulch Mesa",
  Winter: "Drift Pass Lake Station",
};

export const suggestTownName = (location = ""): string =>
  [NAME_STARTS, Object.hasOwn(NAME_ENDS, location) ? NAME_ENDS[location] : Object.values(NAME_ENDS).join(" ")]
    .map((words = "") => pick(words.split(" ")))
    .join(" ");
