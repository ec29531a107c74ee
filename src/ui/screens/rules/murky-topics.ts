import {
  CLASS_NAMES,
  CREATURE_STRENGTH,
  MARK_NAMES,
  STAT_NAMES,
  STATS,
  STATUS_NAMES,
} from "../../../murky/investigator.ts";
import { areaGuide, placeGuides } from "../../../murky/places.ts";
import { GENTLER_NOTE } from "../../parts/rule-notes.ts";
import type { Topic } from "./topic.ts";

export const murkyTopics = (): Topic[] => [
  {
    id: "investigator",
    title: "The investigator",
    blocks: [
      "Roll one die for each stat, and one for your class.",
      {
        table: [
          ["Die", "Class", "Class stat"],
          ...STATS.map((stat) => [`${stat * 2 + 1}–${stat * 2 + 2}`, CLASS_NAMES[stat], STAT_NAMES[stat]]),
        ],
      },
      "To test a stat, roll under it. Passing lets you raise any one stat by 1. A status stays until it is cured, and suffering it a second time ends the game.",
      { ruling: "Stats can rise without limit." },
      { ruling: "A second dose of a status is fatal anywhere, not only in a Conflict." },
    ],
  },
  {
    id: "county",
    title: "The county",
    blocks: [
      `A die starts each turn. ${areaGuide()} Being sent on somewhere is still the same turn.`,
      { terms: placeGuides().map(({ name, happens, ruling }) => ({ term: name, text: happens, ruling })) },
    ],
  },
  {
    id: "conflict",
    title: "A Conflict",
    blocks: [
      `Up to three rounds, each a die plus a stat. Exactly ${CREATURE_STRENGTH} breaks it off.`,
      {
        table: [
          ["Round", `Under ${CREATURE_STRENGTH}: you are`, "Over: it is"],
          ...STATS.map((stat) => [STAT_NAMES[stat], STATUS_NAMES[stat], MARK_NAMES[stat]]),
        ],
      },
      "Win all three rounds and you win the game; lose all three and you lose it. Otherwise you keep your statuses, and the Creature shakes off its own.",
      { ruling: "You can live with all three statuses, as long as they did not come from a single Conflict." },
    ],
  },
  {
    id: "tonight",
    title: "Tonight’s county",
    blocks: [
      "Porchlight’s own daily game, by the same rules. Its dice are dealt from the date, not rolled, so they are the same on every phone, and a choice never changes the dice of a later turn. Best play wins it within 60 turns.",
      "Your first try goes on record, and has no odds, coach or Undo. A streak is the days in a row that you won at a first try begun on the day.",
    ],
  },
  {
    id: "gentler",
    title: "The gentler county",
    blocks: [`A variant that you can choose for a new game. ${GENTLER_NOTE}`],
  },
];
