import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SoloGame } from "../../../campaign/solo.ts";
import { narrate } from "../../../murky/narration.ts";
import { summaryOf } from "../../../murky/record.ts";
import { storyOf } from "../../../murky/story.ts";
import { pastGamesQuery } from "../../../state/past-games.ts";
import { soloOf } from "../../../state/solo.ts";
import { Button } from "../../kit/button.tsx";
import { go, route } from "../../kit/route.ts";
import { Empty, Screen } from "../../kit/screen.tsx";
import { sendText } from "../../kit/send-text.ts";
import { useApp } from "../../parts/use-app.ts";
import { useQuery } from "../../parts/use-query.ts";
import { Ending, marksOf } from "./ending.tsx";
import { TurnLines } from "./lines.tsx";
import { useChances } from "./use-chances.ts";
import { useSolo } from "./use-solo.ts";

import "./murky.css";
import "./scene.css";

function Story({ game }: { game?: SoloGame }): JSX.Element {
  const solo = soloOf(useApp());
  const isOver = !!game && !!summaryOf(game);
  const chances = useChances(isOver ? game : undefined);
  const lines = useMemo(
    () => game && narrate(game).map((turn, number) => <TurnLines key={number} turn={turn} number={number} />),
    [game],
  );
  const marks = game ? marksOf(game).join(", ") : "";
  const actions = game && (
    <>
      {!isOver && game.id !== solo.snapshot.value?.parts.game?.id && (
        <Button onClick={async () => (await solo.play({ type: "resume", game })) && go("murky")}>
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
    <Screen class="story" title="The story" subtitle={marks} actions={actions}>
      {isOver && <Ending game={game} review={chances?.review} />}
      {lines ?? <Empty icon="moon" title="No such game" />}
    </Screen>
  );
}

function PastStory({ id }: { id: string }): JSX.Element | null {
  const games = useQuery(pastGamesQuery);
  return games ? <Story game={games.find(({ game }) => game.id === id)?.game} /> : null;
}

/** `#/murky/story` tells the game under way, and `#/murky/story/ID` a past one. */
export function StoryScreen(): JSX.Element | null {
  const solo = useSolo();
  const id = route.value[2];
  if (!solo) return null;
  return id ? <PastStory id={id} /> : <Story game={solo.parts.game} />;
}
