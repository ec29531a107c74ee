import { pick } from "../dice/roll.ts";
import { readyMadeCharacter } from "./ready-made.ts";
import type { Sheet } from "./sheet.ts";
import { freshSurname } from "./town-names.ts";

const TRAITS = [
  "Knows every license plate in town",
  "Laughs at the wrong moments",
  "Will not go out after dark",
  "Owes everybody money",
  "Sets a place for someone long gone",
  "Listens in on the police band",
  "Apologizes before every sentence",
  "Has a suitcase packed by the door",
  "Feeds anyone who stands still",
  "Lies about small things",
  "Hums hymns when nervous",
  "Came for a weekend, years ago",
  "Salts the windowsills",
  "Never forgets a slight",
];

/** An adult for the GM to play, with a name that is not among the `taken`. */
export function townsperson(id: string, taken: readonly string[]): Sheet {
  for (;;) {
    const adult = readyMadeCharacter(id, "adult");
    const name = `${adult.name.split(" ")[0]} ${freshSurname(taken)}`;
    const card = { ...adult.card, traits: pick(TRAITS) };
    if (!taken.includes(name)) return { ...adult, name, card, townsfolk: true, offstage: true };
  }
}
