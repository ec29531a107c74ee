import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { SoloGame } from "../../campaign/solo.ts";
import { narrate } from "../../murky/narration.ts";
import { recordOf, type Summary, summaryOf } from "../../murky/record.ts";
import type { Ending as EndingName } from "../../murky/steps.ts";
import { storyOf } from "../../murky/story.ts";
import { playSolo, readPastGames, solo } from "../../storage/solo.ts";
import { Button } from "../controls/button.tsx";
import { DataTable } from "../controls/data-table.tsx";
import { Icon } from "../controls/icon.tsx";
import { Empty, Panel, Screen } from "../controls/screen.tsx";
import { sendText } from "../controls/send-text.ts";
import { useStored } from "../controls/use-stored.ts";
import { dateOf } from "../dates.ts";
import { go } from "../shell/route.ts";
import { plural } from "../words.ts";
import { Ending, marksOf } from "./ending.tsx";
import { TurnLines } from "./lines.tsx";
import { useChances } from "./use-chances.ts";

const PAGE = 20;

const endingName = (ending: EndingName): string =>
  ending === "won" ? "Won" : ending === "overwhelmed" ? "All three in one Conflict" : `${ending} twice`;

const headline = (summary: Summary | null): string =>
  summary ? `${summary.className}: ${endingName(summary.ending)}` : "Unfinished";

export function PastGames(): JSX.Element {
  const [count, setCount] = useState(PAGE);
  const stored = useStored(readPastGames);
  const games = useMemo(
    () =>
      (stored ?? [])
        .map((entry) => ({ ...entry, summary: summaryOf(entry.game) }))
        .filter(({ game, summary }) => summary || game.id !== solo.value?.parts.game?.id)
        .sort((a, b) => b.at - a.at),
    [stored],
  );
  const record = recordOf(games.flatMap(({ summary }) => summary ?? []));
  const tallies = Object.entries({ ...record.byClass, All: record });
  return (
    <Screen title="Past games" parent="murky">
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
          <ul class="panel menu">
            {games.slice(0, count).map(({ at, game, summary }) => (
              <li key={game.id}>
                <a href={`#/murky/story/${game.id}`}>
                  <Icon name={summary?.ending === "won" ? "blade" : "moon"} />
                  <span>
                    {headline(summary)}{" "}
                    <small>
                      {[...(summary ? [plural(summary.turns, "turn")] : []), dateOf(at), ...marksOf(game)].join(", ")}
                    </small>
                  </span>
                  <Icon name="next" />
                </a>
              </li>
            ))}
          </ul>
          {games.length > count && <Button onClick={() => setCount(count + PAGE * 5)}>Show older</Button>}
        </>
      )}
    </Screen>
  );
}

export function Story({ game }: { game?: SoloGame }): JSX.Element {
  const isOver = !!game && !!summaryOf(game);
  const chances = useChances(isOver ? game : undefined);
  const lines = useMemo(
    () => game && narrate(game).map((turn, number) => <TurnLines key={number} turn={turn} number={number} />),
    [game],
  );
  const marks = game ? marksOf(game).join(", ") : "";
  const actions = game && (
    <>
      {!isOver && game.id !== solo.value?.parts.game?.id && (
        <Button onClick={async () => (await playSolo({ type: "resume", game })) && go("murky")}>
          Carry on this game
        </Button>
      )}
      <Button
        class="primary"
        icon="share"
        onClick={() => sendText("Murky County", storyOf(game) + (marks && `\n(${marks})`))}
      >
        Share as text
      </Button>
    </>
  );
  return (
    <Screen class="story" title="The story" subtitle={marks} parent="murky" actions={actions}>
      {isOver && <Ending game={game} review={chances?.review} />}
      {lines ?? <Empty icon="moon" title="No such game" />}
    </Screen>
  );
}

export function PastStory({ id }: { id: string }): JSX.Element | null {
  const games = useStored(readPastGames);
  return games ? <Story game={games.find(({ game }) => game.id === id)?.game} /> : null;
}
