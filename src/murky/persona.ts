import { hashOf, hashOfText } from "../dice/dealt.ts";
import type { Daily } from "./daily.ts";
import { type Game, replay } from "./game.ts";

/** A game with what picks its investigator's name and epitaph. */
export interface NamedGame extends Game {
  id: string;
  daily?: Daily;
  /** Goes up by one after each ending, so that two in a row are worded differently. */
  wording?: number;
}

interface Persona {
  name: string;
  firstName: string;
  /** Why they came. Empty until their class is rolled. */
  reason: string;
  /** Picks their portrait. */
  look: number;
}

const FIRST_NAMES =
  "Ada Amos Beatrix Calvin Cora Dell Edith Elias Esther Felix Greta Harlan Hazel Ida Isaiah June Lucian Mabel Mateo Nell Odessa Otis Pearl Ramona Rufus Silas Thea Tobias Vera Wendell Willa Yusuf".split(
    " ",
  );

const LAST_NAMES =
  "Abara Ashby Bellweather Calloway Crane Delacroix Dunmore Eckhart Fenn Greer Hale Ibarra Kessler Lark Loomis Marsh Mercer Nakamura Novak Oakes Pike Quill Rook Sayer Thorne Tull Underhill Vance Voss Whitlock Yarrow".split(
    " ",
  );

/** By class. */
const REASONS = [
  [
    "You have tracked everything in this state that leaves a print. This one is new.",
    "Your brother’s truck was found by the creek with the engine running. That was in May.",
    "Your best dog went into these woods. Something has been barking in her voice.",
    "The county pays for it by the pound, and you are behind on the farm.",
    "You had it in your sights once, at eleven years old, and did not fire.",
  ],
  [
    "The college thinks you are here to collect folk songs.",
    "Your best student came here for a footnote. Her last letter was all one word.",
    "You wrote the book proving that it does not exist. Someone mailed you a tooth.",
    "Every census since 1840 finds the same number of people here. Never the same people.",
    "Your late father’s maps all have a hole burned in the same place.",
  ],
  [
    "Three of your patients drew the same face. All three came from here.",
    "You signed the paper that called a boy cured, and sent him home to Murky.",
    "A patient who had not spoken in nine years gave you directions.",
    "The whole county has the same dream. Last week you had it too.",
    "Your twin walks in her sleep, always toward this creek, from four states away.",
  ],
];

export const inRotation = <Item>(items: readonly Item[], turn: number): Item => items[turn % items.length] as Item;

/** A copy made by an import has a suffix on its id, and is still the same person. */
const hashOfId = ({ id }: NamedGame): number => hashOfText(id.replace(/_.*/, ""));

export const wordingOf = (game: NamedGame): number => game.wording ?? hashOfId(game) % 1000;

/** A day's investigator is the same on every phone. */
export function personaOf(game: NamedGame): Persona {
  const seed = game.daily?.seed ?? hashOfId(game);
  const draw = (count: number): number => hashOf([count, seed]);
  const { classStat } = replay(game).state.investigator;
  const firstName = inRotation(FIRST_NAMES, draw(0));
  return {
    name: `${firstName} ${inRotation(LAST_NAMES, draw(1))}`,
    firstName,
    reason: classStat === null ? "" : inRotation(REASONS[classStat] as string[], draw(2)),
    look: draw(3),
  };
}
