import { expect, test } from "vitest";
import { murkyTopics } from "../../src/ui/screens/rules/murky-topics.ts";
import { searchOf } from "../../src/ui/screens/rules/search.ts";
import { smallTownsTopics } from "../../src/ui/screens/rules/small-towns-topics.ts";
import { SYNONYMS } from "../../src/ui/screens/rules/synonyms.ts";
import { textOf } from "../../src/ui/screens/rules/topic.ts";
import { stemOf, wordsIn } from "../../src/ui/screens/rules/words.ts";

const games = Object.entries({ "Small Towns": smallTownsTopics(), "The Creature of Murky County": murkyTopics() });
const search = searchOf(games);

test.each([
  ["pistol", "Ballistic"],
  ["knife", "Sharp"],
  ["combat", "For initiative"],
  ["fear?", "Roll your Fear dice"],
  ["what does a gun do", "Ballistic"],
  ["knives", "Sharp"],
  ["who goes first", "For initiative"],
  ["how do I get rid of fear", "be rid of one"],
  ["how do I get my focus dice back", "GM returns"],
  ["healing", "Needs"],
  ["can I die", "Dead, dying"],
  ["knocked out", "Barely conscious"],
  ["snake eyes", "complication"],
  ["hit by a car", "Vehicle"],
  ["crenshaw's GIFT", "his one gift"],
  ["how do I win", "you win the game"],
  ["level up", "raise any one stat"],
  ["initative", "For initiative"],
  ["init", "For initiative"],
  ["how many dice does a kid get", "Children start"],
  ["what's a partial?", "part of what"],
  ["post office", "parcel"],
  ["gone", "Dead, dying"],
  ["hurt", "medical attention"],
  ["cure horrified", "no longer Traumatized or Horrified"],
  ["make a character", "index card"],
  ["what happens if I roll double sixes", "double 6"],
  ["can I use two specialties at once", "Only one specialty"],
  ["stabbing someone", "Sharp"],
  ["how much damage does a baseball bat do", "Blunt"],
  ["tie on initiative", "Anyone tied"],
  ["do fear dice stack", "Fear dice add up"],
  ["I'm terrified, what now?", "Roll your Fear dice"],
  ["when do I need a hospital", "Needs a hospital"],
  ["does being injured lower my focus", "1 die fewer"],
  ["run someone over with a truck", "Vehicle"],
  ["how to beat the creature", "you win the game"],
  ["what does the professor do", "Professor"],
  ["where can I heal wounds in murky", "no longer Wounded"],
  ["black eyed kids weakness", "lets them"],
  ["how do i generate a town", "Roll on each table"],
  ["what is a safe place", "catch your breath"],
  ["max focus for adults", "no more than 4"],
  ["can kids have jobs", "an adult’s job"],
  ["shotguns", "Ballistic"],
  ["easy mode", "A variant"],
  ["boogyman", "Amorphous"],
  ["bleeding out", "Dead, dying"],
  ["rolling a 7", "≥ 12"],
  ["ghosts", "Spirit"],
  ["sasquatch", "smelled before it is seen"],
  ["who is crenshaw", "his one gift"],
])("the first hit for %j holds %j", (question, answer) => {
  expect(search(question)[0]?.blocks.map(textOf).join(" ")).toContain(answer);
});

test.each(["", "?!", "xylophone", "constructor", "(.*", "真矢"])("%j finds nothing", (question) => {
  expect(search(question)).toEqual([]);
});

test("every synonym leads to a word that the rules still use", () => {
  const text = games.flatMap(([game, topics]) => [
    game,
    ...topics.flatMap(({ title, blocks }) => [title, ...blocks.map(textOf)]),
  ]);
  const used = new Set(wordsIn(text.join(" ")).map(stemOf));
  expect(wordsIn(Object.keys(SYNONYMS).join(" ")).filter((word) => !used.has(stemOf(word)))).toEqual([]);
});
