import { ROUTES } from "./county.ts";
import type { Place } from "./steps.ts";

export const PLACE_NAMES: Record<Place, string> = {
  town: "Town of Murky",
  library: "Library",
  store: "General Store",
  police: "Police Station",
  doctor: "Doctor’s Office",
  post: "Post Office",
  church: "Old Church",
  road: "Lone Stretch of Road",
  farmhouse: "Desolate Farmhouse",
  creek: "Murky Creek",
  swamp: "Swamplands",
  bottoms: "River Bottoms",
  crenshaw: "Crenshaw’s Place",
  den: "Creature’s Den",
};

/** A run of faces of one die that all do the same thing. */
export interface FaceRange<Result> {
  first: number;
  last: number;
  result: Result;
}

/** Joins neighboring faces whose results have the same key. */
export function faceRanges<Result>(results: readonly Result[], keyOf: (result: Result) => string): FaceRange<Result>[] {
  const ranges: FaceRange<Result>[] = [];
  for (const [index, result] of results.entries()) {
    const open = ranges.at(-1);
    if (open && keyOf(open.result) === keyOf(result)) open.last++;
    else ranges.push({ first: index + 1, last: index + 1, result });
  }
  return ranges;
}

/** Such as "1–2: Swamplands". */
export const writeRanges = <Result>(
  ranges: readonly FaceRange<Result>[],
  nameOf: (result: Result) => string,
): string[] => ranges.map(({ first, last, result }) => `${first < last ? `${first}–` : ""}${last}: ${nameOf(result)}`);

const routes = (places: readonly Place[]): string =>
  `${writeRanges(faceRanges(places, String), (place) => PLACE_NAMES[place]).join(". ")}.`;

/** The die that begins every turn. */
export const areaGuide = (): string => routes(ROUTES.area);

interface PlaceGuide {
  place: Place;
  name: string;
  happens: string;
  ruling?: string;
}

export function placeGuides(): PlaceGuide[] {
  const twice = (status: string) => `Being ${status} twice loses the game here too, except in the gentler county.`;
  const guides: Record<Place, [happens: string, ruling?: string]> = {
    town: [routes(ROUTES.building)],
    library: ["Professors get a Mental test."],
    store: ["Hunters get a Physical test."],
    police: [`The Wounded are taken to the doctor. Anyone else gets a lead. ${routes(ROUTES.lead)}`],
    doctor: ["You are no longer Wounded or Traumatized."],
    post: ["From your second call on, a 6 brings your one parcel: +2 to your class stat."],
    church: ["You are no longer Traumatized or Horrified. Alienists get a Spiritual test."],
    road: [
      "Night falls on 5–6. Then 1: a Mental test. 6: Traumatized by day, a Conflict by night.",
      twice("Traumatized"),
    ],
    farmhouse: [
      "Night falls on 3–6. Then 1: a Spiritual test. 6: a Conflict by day, Horrified by night.",
      twice("Horrified"),
    ],
    creek: [routes(ROUTES.wilds)],
    swamp: ["Move on, or camp for a die. 1: raise a stat. 6: a Conflict."],
    bottoms: ["1: a Physical test. 6: a Conflict."],
    crenshaw: [
      "1: Wounded, if you came without a police lead. 3–4: his one gift, +1 to every stat. 6: on to the Den.",
      twice("Wounded"),
    ],
    den: ["1 or 6: a Conflict."],
  };
  return (Object.keys(guides) as Place[]).map((place) => {
    const [happens, ruling] = guides[place];
    return { place, name: PLACE_NAMES[place], happens, ruling };
  });
}
