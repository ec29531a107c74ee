import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { recordOf, summaryOf } from "../../../murky/record.ts";
import type { Ending } from "../../../murky/steps.ts";
import { latestGamesQuery, type PastGame, pastGamesQuery } from "../../../state/past-games.ts";
import { watchQuery } from "../../../state/query.ts";
import { Button } from "../../kit/button.tsx";
import { DataTable } from "../../kit/data-table.tsx";
import { Empty, Panel, Screen } from "../../kit/screen.tsx";
import { plural } from "../../kit/words.ts";
import { useApp } from "../../parts/use-app.ts";
import { useQuery } from "../../parts/use-query.ts";
import { endingName } from "./labels.ts";
import { Poster } from "./poster.tsx";
import { useSolo } from "./use-solo.ts";
import "./wall.css";

const PAGE = 24;

const FILTERS = {
  Everyone: () => true,
  "Came back": (ending?: Ending) => ending === "won",
  Unfinished: (ending?: Ending) => !ending,
};

interface View {
  filter: keyof typeof FILTERS;
  count: number;
}

/** How the wall was left for a story. */
let left: (View & { scrolls: number[]; href: string }) | undefined;

/** Which of these scrolls depends on the height of the screen. */
const scrollers = (): Element[] => [...document.querySelectorAll("main, main .contents")];

/** The latest few at once, and all of them once those are on screen, since each must be replayed to be read. */
function usePastGames(): { latest?: PastGame[]; all?: PastGame[] } {
  const app = useApp();
  const latest = useQuery(latestGamesQuery);
  const [all, setAll] = useState<PastGame[]>();
  useEffect(() => latest && watchQuery(app, pastGamesQuery, setAll), [!latest]);
  return { latest, all };
}

function Tallies({ byClass, ...all }: ReturnType<typeof recordOf>): JSX.Element {
  const tallies = Object.entries({ ...byClass, All: all });
  return (
    <Panel title="The tally">
      <DataTable
        rows={[
          ["Class", "Games", "Wins", "Longest run"],
          ...tallies.map(([name, tally]) => [name, tally.games, tally.wins, plural(tally.longestRun, "turn")]),
        ]}
      />
      <DataTable
        rows={[
          ["Cause of defeat", "Games"],
          ...Object.entries(all.defeats).map(([cause, times]) => [endingName(cause as Ending), times]),
        ]}
      />
    </Panel>
  );
}

export function PastGames(): JSX.Element {
  const underWay = useSolo()?.parts.game?.id;
  const [view, setView] = useState<View>(left ?? { filter: "Everyone", count: PAGE });
  const { latest, all } = usePastGames();
  const stored = all ?? (left ? undefined : latest);
  const games = useMemo(
    () => (stored ?? []).filter(({ game }) => summaryOf(game) || game.id !== underWay).sort((a, b) => b.at - a.at),
    [stored, underWay],
  );
  const record = all && recordOf(games.flatMap(({ game }) => summaryOf(game) ?? []));
  const shown = games.filter(({ game }) => FILTERS[view.filter](summaryOf(game)?.ending));

  useLayoutEffect(() => {
    if (!all || !left) return;
    const { scrolls, href } = left;
    left = undefined;
    for (const [index, scroller] of scrollers().entries()) scroller.scrollTop = scrolls[index] ?? 0;
    [...document.links].find((link) => link.href === href)?.focus({ preventScroll: true });
  }, [!all]);

  function keepPlace({ target }: MouseEvent): void {
    const href = (target as Element).closest("a")?.href;
    if (href) left = { ...view, href, scrolls: scrollers().map(({ scrollTop }) => scrollTop) };
  }

  return (
    <Screen
      class="wide"
      title="Past games"
      subtitle={record ? `${plural(record.wins, "win")} in ${plural(record.games, "game")}` : "Counting…"}
    >
      {all && !games.length && (
        <Empty icon="moon" title="Nobody has gone missing yet">
          Every game that ends is pinned up here, with its story.
        </Empty>
      )}
      {games.length > 0 && (
        <>
          <div class="row wall-filters">
            {(Object.keys(FILTERS) as View["filter"][]).map((filter) => (
              <Button key={filter} pressed={filter === view.filter} onClick={() => setView({ filter, count: PAGE })}>
                {filter}
              </Button>
            ))}
          </div>
          <div class="wall" onClickCapture={keepPlace}>
            {shown.slice(0, view.count).map((entry) => (
              <Poster key={entry.game.id} {...entry} />
            ))}
            {all && !shown.length && <p>Nobody, so far.</p>}
          </div>
          {shown.length > view.count && (
            <Button onClick={() => setView({ ...view, count: view.count + PAGE * 4 })}>Show older</Button>
          )}
          {record && <Tallies {...record} />}
        </>
      )}
    </Screen>
  );
}
