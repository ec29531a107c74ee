import type { JSX } from "preact";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { trackOf } from "../../../small-towns/sheet.ts";
import { slug } from "../../kit/words.ts";
import "./trackers.css";

/** How many steps the sheet is from Gone. */
export const stepsLeft = (sheet: Sheet): number => trackOf(sheet).length - 1 - trackOf(sheet).indexOf(sheet.level);

export const HealthBars = ({ sheet }: { sheet: Sheet }): JSX.Element => (
  <span class={`bars ${slug(sheet.level)}`}>
    {trackOf(sheet)
      .slice(1)
      .map((level, index) => (
        <i key={level} class={index < stepsLeft(sheet) ? "lit" : ""} />
      ))}
  </span>
);
