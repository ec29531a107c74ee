import { inRotation, type NamedGame, personaOf, wordingOf } from "./persona.ts";
import type { Ending } from "./steps.ts";

const WON_TITLES = ["The county is free", "Morning comes to Murky", "One came back", "The long night is over"];

const LOST_TITLES = [
  "The county keeps you",
  "One more for the wall",
  "The search is called off",
  "The creek runs on",
  "A room to let",
  "No forwarding address",
  "The porch light stays on",
];

/** An @ stands for the investigator's first name. */
const EPITAPHS: Record<Ending, readonly string[]> = {
  won: [
    "It knelt in the mud and did not rise. @ walked back at dawn, and all over the county the porch lights went out.",
    "@ came down the road at sunup, dragging an antler. Nobody in Murky has locked a door since.",
    "They took the photographs off the wall, one by one, and asked @ to read out the names.",
    "The birds came back first. @ stayed long enough to hear them, then slept for two days.",
    "Children swim in the creek now. They have a skipping rhyme about @, and think it is made up.",
  ],
  Wounded: [
    "The old wound opened beside the new. They found @’s hat in the spring.",
    "@ got within sight of the doctor’s lamp. The rain has washed the road since.",
    "The sheriff wrote “bear” under @’s name, and did not look up.",
    "@ sat down against a tree, only for a minute. The tree has done very well.",
    "They buried what they found of @. One man carried it.",
  ],
  Traumatized: [
    "They found @ walking the center line, smiling, and never got another word.",
    "@ has a clean room upstate now, and asks only that it have no window.",
    "@’s notebook is in perfect order until the last forty pages, which are antlers.",
    "Someone answering to @ sweeps the bus depot, and has never heard of Murky.",
    "@ is still counting the trees. There is always one more than yesterday.",
  ],
  Horrified: [
    "The last light in @ went out. Something else walked back to town in that coat.",
    "@ left both shoes on the bank, side by side, and went to see who was calling.",
    "The church rang the bell for @. From the woods, something rang back.",
    "@ came home, and eats, and sleeps. The dog will not stay in the house.",
    "On still nights it has a new voice. Those who knew @ keep their windows shut.",
  ],
  overwhelmed: [
    "There was no part of @ that it did not have. The county pins up one more photograph.",
    "They found the lantern upright and still burning. Of @, not so much as a button.",
    "@ came to learn what it was, and for about a minute knew.",
    "The landlady kept @’s supper warm until nine, then aired the room.",
    "@’s tracks go forty yards into the open, and stop.",
  ],
};

export function epitaphOf(game: NamedGame, ending: Ending): { title: string; text: string } {
  const wording = wordingOf(game);
  return {
    title: inRotation(ending === "won" ? WON_TITLES : LOST_TITLES, wording),
    text: inRotation(EPITAPHS[ending], wording).replace("@", personaOf(game).firstName),
  };
}
