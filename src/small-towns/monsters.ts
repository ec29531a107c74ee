import { BOOK_MONSTERS, OUR_MONSTERS, type ReadyMonster } from "./bestiary.ts";
import { FOCUSES, NO_FOCUS } from "./focus.ts";
import { ADULT_TRACK } from "./health.ts";
import { describeDefenses, effectOf } from "./monster-text.ts";
import { newSheet, type Sheet } from "./sheet.ts";

export { BOOK_MONSTERS };

export const BESTIARY: readonly ReadyMonster[] = [...OUR_MONSTERS, ...BOOK_MONSTERS];

export const ownMonster = (id: string, name: string, kinds: string[] = []): Sheet => ({
  ...newSheet(id, "monster", name, NO_FOCUS),
  monster: { track: ADULT_TRACK, labels: {}, kinds },
});

/** A fresh sheet for an entry of the bestiary. */
export function bookMonster(id: string, entry: ReadyMonster): Sheet {
  const { name, ratings, weapon, card, track, kinds, resists = [], weakTo = [], power, omens } = entry;
  return {
    ...newSheet(id, "monster", name, ratings),
    weapon,
    card,
    monster: {
      track,
      labels: {},
      kinds,
      resists,
      weakTo,
      powers: [{ id: "first", ...power }],
      omens: omens.map((text) => ({ text, shown: false })),
      source: BOOK_MONSTERS.includes(entry) ? "completed" : "ours",
    },
  };
}

/** The ready monster for an entry of the Unknown table, offstage. An Unknown of the GM's own gets a blank one. */
export function monsterFor(id: string, kind: string): Sheet {
  const entry = OUR_MONSTERS.find(({ kinds }) => kinds.includes(kind));
  return { ...(entry ? bookMonster(id, entry) : ownMonster(id, kind, [kind])), offstage: true };
}

export const kindName = (kind: string): string => kind.replace(/^The /, "");

export const factsOf = (entry: ReadyMonster): [string, string][] => [
  ["Track", entry.track.join(", ")],
  ["Focus", FOCUSES.map((focus) => `${focus} ${entry.ratings[focus]}`).join(", ")],
  ["Attack", `${entry.card.weaponName} (${entry.weapon})`],
  ["Power", `${entry.power.name}. ${effectOf(entry.power)}`],
  ["Its Fear", `${entry.card.fearEffect}`],
  ["Weakness", `${entry.card.weakness} ${describeDefenses(entry)}`.trim()],
];
