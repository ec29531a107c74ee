import { HOUSE_RULES, type HouseRule } from "../../../campaign/settings.ts";
import { FACES } from "../../../dice/distribution.ts";
import { CHART, OUTCOMES, type Outcome } from "../../../small-towns/chart.ts";
import { CREATION } from "../../../small-towns/focus.ts";
import { blowsOf, describeBlow, HITS, VEHICLES, WEAPON_EXAMPLES } from "../../../small-towns/harm.ts";
import { LEVELS } from "../../../small-towns/health.ts";
import { explainLevel } from "../../../small-towns/health-notes.ts";
import { BOOK_MONSTERS, factsOf, kindName } from "../../../small-towns/monsters.ts";
import type { TownTable } from "../../../small-towns/terms.ts";
import { SHORT_OUTCOMES, TOWN_TABLES, WEAPONS } from "../../../small-towns/terms.ts";
import { MAX_FEAR, SPECIALTY_BONUS } from "../../../small-towns/test.ts";
import { columnsOf, lookUp, TOWN_ENTRIES } from "../../../small-towns/town-tables.ts";
import { slug } from "../../kit/words.ts";
import { HOUSE_RULE_NOTES } from "../../parts/rule-notes.ts";
import type { Block, Topic } from "./topic.ts";

const MEANINGS: Record<Outcome, string> = {
  "Critical Failure": "You fail, and the GM adds a complication.",
  Failure: "You do not manage it.",
  "Partial Success": "You get part of what you were after.",
  Success: "You do it.",
  "Critical Success": "You do it and gain some breathing room, perhaps for your allies too.",
};

const span = (low: number, high: number): string => (low === high ? `${low}` : `${low}–${high}`);

const chartRows = (["Healthy", "Hurt", "Injured", "Down"] as const).map((level) => {
  const [a, b, c, d] = CHART[level].tops;
  return [level, `≤ ${a}`, span(a + 1, b), span(b + 1, c), span(c + 1, d), `≥ ${d + 1}`];
});

function townTable(table: TownTable): Block {
  const width = FACES.length / columnsOf(table);
  const columns = FACES.filter((face) => face % width === 0);
  const headings = width === FACES.length ? [table] : columns.map((face) => span(face - width + 1, face));
  const rows = FACES.map((row) => [row, ...columns.map((column) => lookUp(table, [row, column]))]);
  return { table: [[width === FACES.length ? "Die" : table, ...headings], ...rows] };
}

const { child, adult } = CREATION;

export const smallTownsTopics = (): Topic[] => [
  {
    id: "tests",
    title: "Tests",
    blocks: [
      `When something could go wrong, roll 2d6. Add any Focus dice you choose, take away your Fear dice, and add ${SPECIALTY_BONUS} if a specialty applies. Read the total on the row for your health; Minor Pain and Scraped Up use the first.`,
      { table: [["Health", ...SHORT_OUTCOMES], ...chartRows] },
      { terms: OUTCOMES.map((term) => ({ id: slug(term), term, text: MEANINGS[term] })) },
      { ruling: "It is the final total that is read, and anything beyond either end of the chart is critical." },
      { ruling: "Only one specialty can count. The GM may add a modifier of their own." },
    ],
  },
  {
    id: "focus",
    title: "Focus: Fight, Think, Run",
    blocks: [
      `Children start with ${child.dice} dice to divide among the three, and adults with ${adult.dice}, no more than ${adult.mostInOne} of them in one. Once used, a die is gone until the GM returns it.`,
      { ruling: "Choose your dice before you roll: as many as you like, from a single Focus." },
      { ruling: "Injury takes dice out of the pool. Healing puts those back, but not the ones you spent." },
    ],
  },
  {
    id: "fear",
    title: "Fear",
    blocks: [
      "Roll your Fear dice with every test and subtract them. The GM decides when they go: not straight away, and not much later. You can also give up a Focus die to be rid of one.",
      {
        ruling: `Fear dice add up (the app tracks up to ${MAX_FEAR}), and a usable die from any Focus can buy one off.`,
      },
      {
        ruling:
          "Facing fear is a test with no Focus dice, and Fear that you already hold counts. The book does not say what follows, so on a partial or worse the app offers a Fear die and leaves it to you.",
      },
    ],
  },
  {
    id: "health",
    title: "Health",
    blocks: [
      { terms: LEVELS.map((term) => ({ id: slug(term), term, text: explainLevel(term) })) },
      { ruling: "Penalties add up as you go down the track; otherwise Injured would roll better than Hurt." },
      { ruling: "Time never heals anyone in the app. The table can set any level at any moment, even from Gone." },
    ],
  },
  {
    id: "characters",
    title: "Characters",
    blocks: [
      "One index card holds it all: name, gender and age; child or adult; Focus dice; two specialties; a few traits, which are how the town sees you; an adult’s job; gear and budget.",
    ],
  },
  {
    id: "fights",
    title: "Fights",
    blocks: [
      "For initiative, roll 2d6 and any Fight or Run dice you care to spend. The highest acts first.",
      { ruling: "Fear is subtracted from initiative, and specialties are not added. Anyone tied rolls again." },
      "Each point of damage is a step down the track. “Hurt (1)” drops the victim to Hurt, or does 1 damage if they are there already.",
      {
        table: [
          ["Weapon", "Partial", "Success", "Critical"],
          ...WEAPONS.map((weapon) => [
            `${weapon} (${WEAPON_EXAMPLES[weapon]})`,
            ...HITS.map((outcome) => blowsOf(weapon, outcome).map(describeBlow).join(" or ")),
          ]),
        ],
      },
      "On a ballistic critical the shooter chooses. Vehicles need no roll.",
      {
        table: [
          ["Vehicle", "Victim", "Rider"],
          ...Object.entries(VEHICLES).map(([name, { victim, rider }]) => [
            name,
            describeBlow(victim),
            describeBlow(rider),
          ]),
        ],
      },
      { ruling: "An attack is a test, and a failed one harms nobody." },
      {
        ruling:
          "A victim already worse than the named level takes the damage in brackets. If their track has no such level, they drop to the next one down.",
      },
      {
        ruling:
          "The book has no bracket for guns, so it is 1, and no harm for whoever drives a truck or train, so it is 0.",
      },
      "A better roll can do less harm: a partial with a gun finishes a Hurt adult, while a success only leaves them Down. That is the book as written, so the app shows every result for the GM to accept or change.",
    ],
  },
  {
    id: "monsters",
    isFlavor: true,
    title: "Monsters",
    blocks: [
      "Our copy of the book has lost the foot of many pages. What is missing from our copy, and the bestiary that the book has yet to print, are Porchlight’s own work: ✧ marks a monster of the book’s that we completed, and ✦ one that is all ours.",
      {
        ruling:
          "A weapon that a monster resists does 1 damage, or none on a partial. One that it is weak to does 1 more.",
      },
      {
        terms: BOOK_MONSTERS.map((monster) => ({
          term: `${monster.name} (${monster.kinds.map(kindName).join(", ")})`,
          text: factsOf(monster)
            .map(([term, fact]) => `${term}: ${fact}`)
            .join("\n"),
        })),
      },
      {
        ruling:
          "A monster’s track is any of the seven levels, from Healthy to Gone. A renamed level rolls as it did before.",
      },
    ],
  },
  {
    id: "setting",
    title: "The setting",
    blocks: [
      "A story takes place in one small town, and five things make that town what it is.",
      {
        terms: [
          {
            term: "The Location",
            text: "Any landscape will do, so long as the town is cut off. Help is a long drive away, through wild country.",
          },
          {
            term: "The Authority",
            text: "The people who are in on the town’s secret, by choice or because it happened to them. They are not always enemies, but they seldom believe that some children, or a few armed neighbors, can put things right.",
          },
          {
            term: "Hidden Places",
            text: "Where the secret started, or where it lives now: spots that the town has forgotten or turned into legend. The Authority keeps visitors away if it can, and sees that only drunks talk about them.",
          },
          {
            term: "Safe Places",
            text: "Refuges, a few for each Hidden Place. Some were set up by people who know and mean to fight; others the dark simply avoids. Most are everyday gathering spots, where you can eat, bind a wound and catch your breath.",
          },
          {
            term: "The Unknown",
            text: "The real danger, in whatever shape. It lairs in the Hidden Places and can creep even into the safe ones. The Authority imagines that it is under control. Those it touches are warped in mind and soul, until they are cruel or mad.",
          },
        ],
      },
    ],
  },
  {
    id: "towns",
    title: "Making a town",
    blocks: [
      "Roll on each table, or pick from it. The names, the premise and the wording of each description are Porchlight’s own, as are the details of entries that the book only lists.",
      ...TOWN_TABLES.map(townTable),
      { ruling: "A new town has two Safe Places. No entry comes up twice: a repeat is rolled again." },
      {
        ruling:
          "Two dice pick a row and then a column; they are not added. The Authority’s last column is 5–6, where the book prints 4–6.",
      },
    ],
  },
  ...TOWN_TABLES.map((table) => ({
    id: slug(table),
    title: `Town entries: ${table}`,
    isFlavor: true,
    blocks: [{ terms: TOWN_ENTRIES[table].map(([term, text]) => ({ term, text })) }],
  })),
  {
    id: "house-rules",
    title: "House rules",
    blocks: [
      "Both are off unless a campaign turns them on, under More, Campaigns.",
      {
        terms: Object.entries(HOUSE_RULES).map(([rule, term]) => ({ term, text: HOUSE_RULE_NOTES[rule as HouseRule] })),
      },
    ],
  },
];
