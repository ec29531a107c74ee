import type { JSX } from "preact";
import type { Investigator } from "../../../murky/investigator.ts";
import { chanceOfReaching, outcomesAt } from "../../../murky/outlook.ts";
import { PLACE_NAMES, placeGuides } from "../../../murky/places.ts";
import type { Place } from "../../../murky/steps.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { percent } from "../../kit/words.ts";

const CONDITIONS: Partial<Record<Place, string>> = {
  swamp: ", and if you camp",
  crenshaw: ", unless a police lead brought you",
};

export const PlaceDialog = ({ place, investigator }: { place: Place; investigator: Investigator }): JSX.Element => (
  <Dialog title={PLACE_NAMES[place]}>
    <p>
      The chance that your next Search comes here is <b>{percent(chanceOfReaching(place, investigator))}</b>. Once here,
      as you are now{CONDITIONS[place]}:
    </p>
    <ul class="stack options outlook">
      {outcomesAt(place, investigator).map(({ reading, chance, tone }) => (
        <li key={reading} class={`${tone}-news`} style={{ "--chance": chance }}>
          {reading} <b>{percent(chance)}</b>
        </li>
      ))}
    </ul>
    <p class="aside">{placeGuides().find((guide) => guide.place === place)?.happens}</p>
  </Dialog>
);
