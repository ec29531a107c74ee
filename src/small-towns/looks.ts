import { COLORS, colorNameOf } from "./colors.ts";
import { GUEST, type Sheet } from "./sheet.ts";

/** The same choice for a sheet on every phone, for one that has made none of its own. */
const pickById = <Option>({ id }: Sheet, options: readonly Option[]): Option =>
  options[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % options.length] as Option;

const CHARACTER_EMBLEMS = [
  "flashlight",
  "bike",
  "star",
  "book",
  "camera",
  "key",
  "radio",
  "baseball",
  "wrench",
  "compass",
  "lantern",
  "owl",
  "paw",
  "pine",
  "kite",
  "mug",
] as const;

/** By the book's monsters, and then by the entries of the Unknown table. */
const MONSTER_EMBLEMS = {
  "Black-Eyed Kids": "stare",
  Bogeyman: "sack",
  Cultist: "hood",
  Dybbuk: "box",
  "The Hairy Man": "footprint",
  "The Extraterrestrial": "saucer",
  "The Spirit World": "ghost",
  "The Mutant": "helix",
  "The Walking Dead": "grave",
  "The Demon": "horns",
  "The Creature": "claws",
  "The Magician": "hat",
  "The Vampire": "bat",
  "The Artifact": "urn",
  "The Time Traveler": "hourglass",
  "The Fair Folk": "toadstool",
  "The Under-People": "ladder",
  "The Eldritch Abomination": "tentacles",
  "The Water Monster": "serpent",
  "The Inspired Killer": "knife",
  "The Tormented Savior": "candle",
  "The Devil Himself": "pitchfork",
} as const;

export type EmblemName =
  (typeof CHARACTER_EMBLEMS)[number] | (typeof MONSTER_EMBLEMS)[keyof typeof MONSTER_EMBLEMS] | "die";

/** The emblems that a sheet may choose from. */
export const emblemsFor = ({ kind }: Sheet): readonly EmblemName[] =>
  kind === "guest" ? ["die"] : kind === "monster" ? Object.values(MONSTER_EMBLEMS) : CHARACTER_EMBLEMS;

/** The emblem of a monster's entry in the book, or else of its first kind. */
function fittingEmblem({ name, monster }: Sheet): EmblemName | undefined {
  if (!monster) return;
  const emblems = new Map<string | undefined, EmblemName>(Object.entries(MONSTER_EMBLEMS));
  return emblems.get(name.replace(/ \d+$/, "")) ?? emblems.get(monster.kinds[0]);
}

export function emblemOf(sheet: Sheet): EmblemName {
  const emblems = emblemsFor(sheet);
  return emblems.find((name) => name === sheet.emblem) ?? fittingEmblem(sheet) ?? pickById(sheet, emblems);
}

function leastUsed<Name>(names: readonly Name[], used: readonly Name[]): Name {
  const uses = (name: Name): number => used.filter((other) => other === name).length;
  return names.reduce((best, name) => (uses(name) < uses(best) ? name : best));
}

const colorsInOrder = ({ monster }: Sheet): string[] => [...(monster ? ["red"] : []), ...Object.keys(COLORS)];

/** Gives a sheet whatever it lacks of a look that sets it apart. Monsters of one kind differ by color alone. */
export const withLook = (sheet: Sheet, others: readonly Sheet[]): Sheet => ({
  ...sheet,
  color: sheet.color ?? leastUsed(colorsInOrder(sheet), [GUEST, ...others].map(colorNameOf)),
  emblem: sheet.emblem ?? fittingEmblem(sheet) ?? leastUsed(emblemsFor(sheet), others.map(emblemOf)),
});

/** Writes down the look that a sheet shows, which would otherwise change with its id. */
export const keepingLook = (sheet: Sheet): Sheet => ({
  ...sheet,
  color: sheet.color ?? colorNameOf(sheet),
  emblem: sheet.emblem ?? emblemOf(sheet),
});
