import type { JSX } from "preact";
import { solo } from "../../storage/solo.ts";
import { Screen } from "../controls/screen.tsx";
import { route } from "../shell/route.ts";
import { NewGameButton } from "./controls.tsx";
import { PastGames, PastStory, Story } from "./history.tsx";
import { CountyMap } from "./map.tsx";
import { GentlerSwitch, HowToPlay } from "./options.tsx";
import { Play } from "./play.tsx";
import "./murky.css";
import "./scene.css";

const Welcome = (): JSX.Element => (
  <Screen
    class="welcome"
    title="The Creature of Murky County"
    subtitle="A solo game by Errin Famiglia"
    actions={<NewGameButton />}
  >
    <div class="scene">
      <CountyMap path={[]} night />
    </div>
    <HowToPlay />
    <GentlerSwitch />
    {!!solo.value?.head.logged && (
      <a class="button" href="#/murky/record">
        Past games
      </a>
    )}
  </Screen>
);

export function Murky(): JSX.Element | null {
  if (!solo.value) return null;
  const { game } = solo.value.parts;
  const [, page, id] = route.value;
  if (page === "record") return <PastGames />;
  if (page === "story") return id ? <PastStory id={id} /> : <Story game={game} />;
  return game ? <Play game={game} /> : <Welcome />;
}
