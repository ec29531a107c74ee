import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { recordOf, type Summary, summaryOf } from "../../../murky/record.ts";
import type { Ending as EndingName } from "../../../murky/steps.ts";
import { pastGamesQuery } from "../../../state/past-games.ts";
import { Button } from "../../kit/button.tsx";
import { DataTable } from "../../kit/data-table.tsx";
import { dateOf } from "../../kit/dates.ts";
import { Menu } from "../../kit/menu.tsx";
import { Empty, Panel, Screen } from "../../kit/screen.tsx";
import { plural } from "../../kit/words.ts";
import { useQuery } from "../../parts/use-query.ts";
import { marksOf } from "./ending.tsx";
import { useSolo } from "./use-solo.ts";

const PAGE = 20;

const endingName = (ending: EndingName): string =>
  ending === "won" ? "Won" : ending === "overwhelmed" ? "All three in one Conflict" : `${ending} twice`;

const headline = (summary: Summary | null): string =>
  summary ? `${summary.className}: ${endingName(summary.ending)}` : "Unfinished";

export function PastGames(): JSX.Element {
  const underWay = useSolo()?.parts.game?.id;
  const [count, setCount] = useState(PAGE);
  const stored = useQuery(pastGamesQuery);
  const games = useMemo(
    () =>
      (stored ?? [])
        .map((entry) => ({ ...entry, summary: summaryOf(entry.game) }))
        .filter(({ game, summary }) => summary || game.id !== underWay)
        .sort((a, b) => b.at - a.at),
    [stored, underWay],
  );
  const record = recordOf(games.flatMap(({ summary }) => summary ?? []));
  const tallies = Object.entries({ ...record.byClass, All: record });
  return (
    <Screen title="Past games">
      {stored && !games.length && (
        <Empty icon="moon" title="Nobody has gone missing yet">
          Every game that ends is kept here, with its story.
        </Empty>
      )}
      {games.length > 0 && (
        <>
          <Panel title={`${plural(record.wins, "win")} in ${plural(record.games, "game")}`}>
            <DataTable
              rows={[
                ["Class", "Games", "Wins", "Longest run"],
                ...tallies.map(([name, tally]) => [name, tally.games, tally.wins, plural(tally.longestRun, "turn")]),
              ]}
            />
            <DataTable
              rows={[
                ["Cause of defeat", "Games"],
                ...Object.entries(record.defeats).map(([cause, times]) => [endingName(cause as EndingName), times]),
              ]}
            />
          </Panel>
          <Menu
            links={games.slice(0, count).map(({ at, game, summary }) => ({
              path: `murky/story/${game.id}`,
              icon: summary?.ending === "won" ? "blade" : "moon",
              title: headline(summary),
              about: [...(summary ? [plural(summary.turns, "turn")] : []), dateOf(at), ...marksOf(game)].join(", "),
            }))}
          />
          {games.length > count && <Button onClick={() => setCount(count + PAGE * 5)}>Show older</Button>}
        </>
      )}
    </Screen>
  );
}
