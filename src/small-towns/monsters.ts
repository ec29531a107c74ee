import { FOCUSES, type FocusDice, focusDice, NO_FOCUS } from "./focus.ts";
import { ADULT_TRACK, CHILD_TRACK, makeTrack, type Track } from "./health.ts";
import { newSheet, type Sheet } from "./sheet.ts";

export interface BookMonster {
  name: string;
  kinds: string[];
  /** Absent where our copy of the book lacks them. */
  figures?: { track: Track; ratings: FocusDice };
  card: Sheet["card"];
}

export const MISSING = "missing from our copy";

export const BOOK_MONSTERS: readonly BookMonster[] = [
  {
    name: "Black-Eyed Kids",
    kinds: ["The Demon", "The Vampire", "The Extraterrestrial"],
    figures: { track: CHILD_TRACK, ratings: focusDice(1, 1, 1) },
    card: {
      powers: "Hypnotic Eyes: meet their gaze and you cannot back away without a partial or better on a Run test.",
      weakness: "They cannot come into a home until someone lets them.",
      notes: "Pale children with eyes that are black all through.",
    },
  },
  {
    name: "Bogeyman",
    kinds: ["The Spirit World", "The Demon"],
    figures: { track: makeTrack(["Injured"]), ratings: focusDice(2, 1, 2) },
    card: {
      powers: `Amorphous and Imaginary: it has no body. The rest of this power is ${MISSING}, as is the Poltergeist entry that gives its attack.`,
      notes: "It waits in closets and under beds, wears sheets, and carries a sack to take people away in.",
    },
  },
  {
    name: "Cultist",
    kinds: ["The Magician"],
    card: {
      powers: `Charisma: +1 against anyone already in the Cultist's power. The start of this power is ${MISSING}.`,
      weakness: "Charisma fails if the focus of the power is destroyed, or the patron behind it loses interest.",
      notes: "A mortal whom crowds take for a savior. Dresses finely, with a religious air.",
    },
  },
  {
    name: "Dybbuk",
    kinds: ["The Artifact", "The Demon", "The Spirit World"],
    card: {
      powers: `Either bound to an object or possessing a person. How each works is ${MISSING}.`,
      notes: "From Jewish folklore: a dead person's soul, strayed or corrupted.",
    },
  },
];

export const ownMonster = (id: string, name: string, kinds: string[] = []): Sheet => ({
  ...newSheet(id, "monster", name, NO_FOCUS),
  monster: { track: ADULT_TRACK, labels: {}, kinds, placeholder: false },
});

export const bookMonster = (id: string, { name, kinds, figures, card }: BookMonster): Sheet => ({
  ...newSheet(id, "monster", name, figures?.ratings ?? NO_FOCUS),
  card,
  monster: { track: figures?.track ?? ADULT_TRACK, labels: {}, kinds, placeholder: !figures },
});

export const kindName = (kind: string): string => kind.replace(/^The /, "");

export const factsOf = ({ figures, card }: BookMonster): [string, string][] => [
  ["Track", figures?.track.join(", ") ?? `It is ${MISSING}. The adult track stands in.`],
  ["Focus", figures ? FOCUSES.map((focus) => `${focus} ${figures.ratings[focus]}`).join(", ") : `It is ${MISSING}.`],
  ["Powers", card.powers ?? ""],
  ["Weakness", card.weakness ?? `Any that it has is ${MISSING}.`],
];

/** The ready monster for an entry of the Unknown table, offstage. */
export const monsterFor = (id: string, kind: string): Sheet => ({ ...ownMonster(id, kind, [kind]), offstage: true });
