import type { JSX } from "preact";
import { sum } from "../../../dice/distribution.ts";
import { type Fairness, faceFairness, totalFairness } from "../../../dice/fairness.ts";
import { diceCountsQuery } from "../../../state/dice-counts.ts";
import { Empty, Panel, Screen } from "../../kit/screen.tsx";
import { diceCount, plural } from "../../kit/words.ts";
import { useQuery } from "../../parts/use-query.ts";
import "./fairness.css";

const NOTABLE = 0.05;
const RARE = 0.001;

function readingOf({ chance }: Fairness): string {
  if (chance === undefined) return "Too few to judge yet. Short runs of fair dice look lumpy.";
  if (chance < RARE) return "Very unusual: fair dice stray this far less than 1 time in 1,000.";
  if (chance < NOTABLE) return `A little unusual: fair dice stray this far about 1 time in ${Math.round(1 / chance)}.`;
  return `Nothing odd here: fair dice are at least this uneven ${Math.min(99, Math.round(chance * 100))} times in 100.`;
}

function Histogram({
  counts,
  lowest,
  fairness,
}: {
  counts: number[];
  lowest: number;
  fairness: Fairness;
}): JSX.Element {
  const tallest = Math.max(...counts, ...fairness.expected);
  return (
    <>
      <ol class="histogram">
        {counts.map((count, index) => {
          const fair = fairness.expected[index] ?? 0;
          return (
            <li key={index}>
              <span class="unseen">
                {lowest + index}: {plural(count, "time")}, against {Math.round(fair)} for fair dice
              </span>
              <div style={{ "--seen": count / tallest, "--fair": fair / tallest }} />
              <b aria-hidden="true">{lowest + index}</b>
              <small aria-hidden="true">{count > 999 ? `${Math.round(count / 100) / 10}k` : count}</small>
            </li>
          );
        })}
      </ol>
      <p>{readingOf(fairness)}</p>
    </>
  );
}

export function YourDice(): JSX.Element {
  const counts = useQuery(diceCountsQuery);
  const { faces = [], totals = [] } = counts ?? {};
  return (
    <Screen title="Are the dice fair?">
      {sum(faces) > 0 ? (
        <>
          <p class="aside">The bars are your rolls. The lines are what fair dice would give on average.</p>
          <Panel title={`Faces of ${diceCount(sum(faces))}`}>
            <Histogram counts={faces} lowest={1} fairness={faceFairness(faces)} />
          </Panel>
          <Panel title={`2d6 totals of ${plural(sum(totals), "roll")}`}>
            <Histogram counts={totals} lowest={2} fairness={totalFairness(totals)} />
          </Panel>
        </>
      ) : (
        counts && (
          <Empty icon="chart" title="No rolls to count">
            Roll on the tray, and see here how your luck compares with fair dice.
          </Empty>
        )
      )}
      <p class="aside">
        This counts the tray’s rolls in every campaign, undone ones too. Dice that you entered by hand are left out, and
        so are Murky County’s. Every die counted here comes from the phone’s cryptographic random numbers, and nothing
        remembers or evens out your luck.
      </p>
    </Screen>
  );
}
