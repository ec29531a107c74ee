import type { JSX } from "preact";
import type { Investigator } from "../../../murky/investigator.ts";
import { PLACE_NAMES } from "../../../murky/places.ts";
import type { Place } from "../../../murky/steps.ts";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { PlaceDialog } from "./place-dialog.tsx";
import "./map.css";

const HOUSE = "M-9 7v-9l9-7 9 7v9z";

/** Where each place lies on a map 360 by 220, its label, and its drawing. */
const SITES: Record<Place, [x: number, y: number, label: string, drawing: string]> = {
  town: [190, 82, "Town", "M-11-8h22V3h-22zM-7 3v5M7 3v5M-6-4H6M-4-1h8"],
  library: [36, 32, "Library", "M-11 7h22M-11-3 0-9l11 6zM-7-3v10M-2.5-3v10M2.5-3v10M7-3v10"],
  store: [86, 32, "Store", "M-10 7v-15h20v15zM-12 0l2-4h20l2 4zM-2 7V2h4v5"],
  police: [136, 32, "Police", "M-10 7v-13h20v13zM-3-6v-3h6v3M0-3l1 2.5h2.5l-2 2 1 2.5-2.5-1.5-2.5 1.5 1-2.5-2-2h2.5z"],
  doctor: [36, 88, "Doctor", `${HOUSE}M0-2v6M-3 1h6`],
  post: [86, 88, "Post", "M-10 7v-13h20v13zM-10-6 0 2l10-8"],
  church: [136, 88, "Church", "M-10 7v-6l6-3v-3l4-6 4 6v3l6 3v6zM0-11v-5M-2-14h4M0 7V2"],
  road: [242, 40, "Lone Road", "M0 4v-22M-7-14H7M-5-10H5"],
  farmhouse: [52, 168, "Farmhouse", "M-15 7v-9l8-8 8 8v9zM-9 7V1h4v6M5 7v-14q4-6 8 0v14z"],
  creek: [230, 128, "Murky Creek", "M-9 2q9-9 18 0v-5q-9-9-18 0z"],
  swamp: [142, 164, "Swamplands", "M-14 7h12M2 7h12M-8 7v-13M-8 7l-5-9M-8 7l5-9M8 7v-15M8 7l-4-8M8 7l5-10"],
  bottoms: [312, 98, "River Bottoms", "M-13 7q1-8 7-7t5 7zM1 7q1-12 8-10t5 10z"],
  crenshaw: [238, 188, "Crenshaw’s", `${HOUSE}M-9 2H9M5-5v-5h3v7`],
  den: [320, 176, "The Den", "M-16 8q4-19 16-19T16 8zM-7 8Q0-10 7 8M-2.5 4h.1M2.5 4h.1"],
};

const ROAD = "M-400 90Q-100 66 10 66H160Q200 66 232 48T370 14 760-40";
const RIVER = "M760 20Q420 40 340 70T262 104 200 150 176 230 120 460";

/** The same woods every time: scattered by the golden ratio, and kept off the town and the labels. */
const WOODS = Array.from(
  { length: 420 },
  (_, index) => [((index * 0.7549) % 1) * 640 - 140, ((index * 0.5698) % 1) * 440 - 110] as const,
)
  .filter(([x, y]) => Object.values(SITES).every((site) => Math.hypot((x - site[0]) * 0.72, y - site[1] - 8) > 31))
  .map(([x, y]) => `M${x | 0} ${(y | 0) - 8}l4 7h-2l4 7h-12l4-7h-2z`)
  .join("");

const LAND = (
  <>
    <path class="woods" d={WOODS} />
    <rect class="town-limits" x="6" y="4" width="160" height="112" rx="14" />
    <ellipse class="marsh" cx="144" cy="168" rx="42" ry="22" />
    <path class="river" d={RIVER} />
    <path class="highway" d={ROAD} />
    <path class="center-line" d={ROAD} />
    <text class="town-name" x="86" y="17">
      TOWN OF MURKY
    </text>
  </>
);

interface MapProps {
  path: readonly Place[];
  night: boolean;
  /** Given one, a tap on a place says what it holds for them. */
  investigator?: Investigator;
}

export function CountyMap({ path, night, investigator }: MapProps): JSX.Element {
  const here = path.at(-1);
  const [x, y] = SITES[here ?? "town"];
  const route = path.map((place) => PLACE_NAMES[place]).join(", then ");
  return (
    <div class={night ? "county night" : "county"}>
      <svg viewBox="0 0 360 220" role="img" aria-label={`Map of the county, by ${night ? "night" : "day"}. ${route}`}>
        {LAND}
        <polyline class="trail" points={path.map((place) => SITES[place].slice(0, 2)).join(" ")} />
        <g class="lantern" style={{ transform: `translate(${x}px,${y}px)` }}>
          <circle r="27" />
          <circle r="18" />
        </g>
        {Object.entries(SITES).map(([place, [left, top, label, drawing]]) => (
          <g key={place} class={place === here ? "site here" : "site"} transform={`translate(${left} ${top})`}>
            <path d={drawing} />
            <text y="21">{label}</text>
          </g>
        ))}
      </svg>
      {investigator &&
        (Object.keys(SITES) as Place[]).map((place) => (
          <button
            key={place}
            type="button"
            aria-label={PLACE_NAMES[place]}
            style={{ "--x": SITES[place][0], "--y": SITES[place][1] }}
            onClick={() => openDialog(<PlaceDialog place={place} investigator={investigator} />)}
          />
        ))}
      <p aria-hidden="true">{night ? "Night" : "Day"}</p>
    </div>
  );
}
