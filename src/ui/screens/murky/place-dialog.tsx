import type { JSX } from "preact";
import type { Investigator } from "../../../murky/investigator.ts";
import { chanceOfReaching, outcomesAt } from "../../../murky/outlook.ts";
import { PLACE_NAMES, placeGuides } from "../../../murky/places.ts";
import type { Place } from "../../../murky/steps.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { percent } from "../../kit/words.ts";

export const PlaceDialog = ({ place, investigator }: { place: Place; investigator: Investigator }): JSX.Element => (
  <Dialog title={PLACE_NAMES[place]}>
    <p>
      Your next Search has a <b>{percent(chanceOfReaching(place, investigator))}</b> chance of coming here. Once here,
      as you are now{place === "swamp" && ", and if you camp"}:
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
