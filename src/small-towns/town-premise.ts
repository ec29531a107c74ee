import type { TownTable } from "./terms.ts";
import type { Town } from "./town.ts";
import { placeInTable } from "./town-tables.ts";

// A star stands for a name. Names may be plural or of any gender, so no verb or pronoun has to agree with one.

/** In the order of the Location table. */
const OPENINGS = [
  "The wind has dropped over the fields around *.",
  "The birds have left the woods around *.",
  "The only road down from * is closed.",
  "The fog has not lifted from * in nine days.",
  "The wells of * are giving out.",
  "The snow came early to *, and the plow never did.",
];

/** In the order of the Unknown table. */
const TROUBLES = [
  "Something tall is taking the cattle, and lifting the latch to do it",
  "People are waking in their yards, an hour short and neatly stitched",
  "The dead have begun calling home",
  "Something that was once a neighbor’s child is looking in at windows",
  "Three graves stand open, and the mud leads away from them",
  "One good neighbor after another does something unspeakable, and remembers none of it",
  "The dogs are vanishing, and their collars turn up in the treetops",
  "Whoever crosses a certain newcomer is dead by the new moon",
  "The young are wasting away, and begging to sleep with the windows open",
  "A keepsake is passing from hand to hand, one funeral at a time",
  "Obituaries are arriving in the mail a week before the deaths",
  "A lost child has come home with perfect manners and no shadow",
  "Cellar floors are giving way, and the holes have stairs",
  "Everyone is having the same dream, and each night it gets nearer",
  "Boats are drifting home empty, with the lunches still packed",
  "Someone is working through an old class photograph, left to right",
  "One person vanishes each fall so that the rest are spared, and this year it was two",
  "Wishes are coming true all over town, and the first bills are due",
];

const TRAILS = [
  "Every trail ends at *.",
  "It began the night someone went back to *.",
  "The answer lies at *, where nobody will go after dark.",
  "The only witness keeps drawing pictures of *.",
  "Last night there was a light at *.",
];

const GUILTS = [
  "* saw it all once before, and swore never to tell.",
  "* made a bargain to keep it quiet, and can no longer pay.",
  "* could explain everything, but would lose someone dear.",
  "* tried to stop it alone, and made it worse.",
  "* burned the records, all but one page.",
  "* will call it an accident for as long as the money lasts.",
  "* let it in, and would do so again.",
];

const REFUGES = [
  "If it goes badly, run for *.",
  "So far, nothing has followed anyone to *.",
  "Those who believe it meet at *.",
];

/** The lists' lengths share no factor, so counting up through this many draws gives every mix of them once. */
export const PREMISE_DRAWS = TRAILS.length * GUILTS.length * REFUGES.length;

function sentence(pattern: string | undefined, name: string | undefined): string {
  if (!pattern || !name) return "";
  const fitted = pattern.startsWith("*") ? name.replace(/^./, (first) => first.toUpperCase()) : name;
  return pattern.replace("*", () => fitted).replace(/\.\.$/, ".");
}

/** What the GM wrote, or else one made from the entries as they stand, so that it follows every change to them. */
export function premiseOf({ name: town, entries, premise, premiseDraw }: Town): string {
  if (premise !== undefined || premiseDraw === undefined) return premise ?? "";
  const first = (table: TownTable) => entries.find((entry) => entry.table === table);
  const placeOf = (table: TownTable): number => placeInTable(table, first(table)?.name ?? "");
  const nameOf = (table: TownTable): string | undefined => {
    const entry = first(table);
    const plain = placeOf(table) < 0 ? entry?.name : entry?.name.replace(/^(The )?/, "The ");
    return (entry?.title?.trim() || plain)?.replace(/^The /, "the ");
  };
  const drawn = (patterns: string[]): string | undefined => patterns[premiseDraw % patterns.length];
  const trouble = TROUBLES[placeOf("The Unknown")];
  return [
    sentence(OPENINGS[placeOf("Location")] ?? "Nobody is sleeping well in *.", town),
    trouble ? `${trouble}.` : sentence("People have begun to whisper about *.", nameOf("The Unknown")),
    sentence(drawn(TRAILS), nameOf("Hidden Place")),
    sentence(drawn(GUILTS), nameOf("The Authority")),
    sentence(drawn(REFUGES), nameOf("Safe Place")),
  ]
    .filter(Boolean)
    .join(" ");
}
