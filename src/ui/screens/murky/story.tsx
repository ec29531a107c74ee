import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SoloGame } from "../../../campaign/solo.ts";
import { narrate } from "../../../murky/narration.ts";
import { personaOf } from "../../../murky/persona.ts";
import { summaryOf } from "../../../murky/record.ts";
import { storyOf } from "../../../murky/story.ts";
import { pastGamesQuery } from "../../../state/past-games.ts";
import { soloOf } from "../../../state/solo.ts";
import { Button } from "../../kit/button.tsx";
import { route } from "../../kit/route.ts";
import { Empty, Screen } from "../../kit/screen.tsx";
import { sendText } from "../../kit/send-text.ts";
import { useApp } from "../../parts/use-app.ts";
import { useQuery } from "../../parts/use-query.ts";
import { useChances } from "./ask-solver.ts";
import { Ending } from "./ending.tsx";
import { Introduction } from "./feed.tsx";
import { marksOf } from "./labels.ts";
import { TurnLines } from "./lines.tsx";
import { carryOn } from "./moves.ts";
import { useSolo } from "./use-solo.ts";

function Story({ game }: { game: SoloGame }): JSX.Element {
  const app = useApp();
  const ending = summaryOf(game)?.ending;
  const chances = useChances(ending && game);
  const lines = useMemo(
    () => narrate(game).map((turn, number) => <TurnLines key={number} turn={turn} number={number} />),
    [game],
  );
  const marks = marksOf(game).join(", ");
  const actions = (
    <>
      {!ending && game.id !== soloOf(app).snapshot.value?.parts.game?.id && (
        <Button onClick={() => carryOn(app, game)}>Carry on this game</Button>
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
    <Screen class="story" title={`${personaOf(game).firstName}’s story`} subtitle={marks} actions={actions}>
      {ending && <Ending game={game} ending={ending} chances={chances} />}
      <Introduction game={game} />
      {lines}
    </Screen>
  );
}

const storyOrNone = (game?: SoloGame): JSX.Element =>
  game ? (
    <Story game={game} />
  ) : (
    <Screen title="The story">
      <Empty icon="moon" title="No such game" />
    </Screen>
  );

function PastStory({ id }: { id: string }): JSX.Element | null {
  const games = useQuery(pastGamesQuery);
  return games ? storyOrNone(games.find(({ game }) => game.id === id)?.game) : null;
}

/** `#/murky/story` tells the game under way, and `#/murky/story/ID` a past one. */
export function StoryScreen(): JSX.Element | null {
  const solo = useSolo();
  const id = route.value[2];
  if (!solo) return null;
  const { game } = solo.parts;
  return id && id !== game?.id ? <PastStory id={id} /> : storyOrNone(game);
}
