import type { JSX } from "preact";
import type { Difference, Side, Sides } from "../../../campaign/differences.ts";
import { newerSide, suggestedSide } from "../../../campaign/differences.ts";
import { Button } from "../../kit/button.tsx";
import { dateOf, timeOf } from "../../kit/dates.ts";
import "./differences.css";

interface Dated {
  changedAt?: number;
}

const SIDE_NAMES: Record<Side, string> = { mine: "Mine", theirs: "Theirs", both: "Both" };

const when = ({ changedAt }: Dated): string =>
  changedAt === undefined ? "undated" : `${dateOf(changedAt)}, ${timeOf(changedAt)}`;

function describeAges(mine: Dated, theirs: Dated): string {
  const newer = newerSide(mine, theirs);
  if (!newer) return "There is no telling which is newer.";
  return `${newer === "mine" ? "Yours" : "Theirs"} is newer. Yours: ${when(mine)}. Theirs: ${when(theirs)}.`;
}

export const suggestedSides = (differences: Difference[], mine: Dated, theirs: Dated): Sides =>
  Object.fromEntries(
    differences.map((difference) => [difference.field, suggestedSide(difference, newerSide(mine, theirs))]),
  );

interface DifferencesProps {
  differences: Difference[];
  mine: Dated;
  theirs: Dated;
  sides: Sides;
  onChoose(sides: Sides): void;
}

/** Each field that differs, with a choice of whose to keep. */
export function Differences({ differences, mine, theirs, sides, onChoose }: DifferencesProps): JSX.Element {
  if (!differences.length) return <p class="aside">Yours is just the same.</p>;
  const textOf = (difference: Difference, side: Side): string | undefined =>
    side === "both" ? undefined : difference.secret ? "secret" : difference[side].trim() || "nothing";
  return (
    <>
      <p>{describeAges(mine, theirs)}</p>
      {differences.map((difference) => (
        <fieldset key={difference.field} class="difference">
          <legend>{difference.label}</legend>
          {(["mine", "theirs", "both"] as const).map(
            (side) =>
              (side !== "both" || difference.kind === "passage") && (
                <Button
                  key={side}
                  class={`option ${side}`}
                  hint={textOf(difference, side)}
                  pressed={sides[difference.field] === side}
                  onClick={() => onChoose({ ...sides, [difference.field]: side })}
                >
                  {SIDE_NAMES[side]}
                </Button>
              ),
          )}
        </fieldset>
      ))}
      <p class="aside">Any of your words that are replaced stay in the log.</p>
    </>
  );
}
