import type { JSX } from "preact";
import { soloOf } from "../../../state/solo.ts";
import { Screen } from "../../kit/screen.tsx";
import { useApp } from "../../parts/use-app.ts";
import { NewGameButton } from "./controls.tsx";
import { CountyMap } from "./map.tsx";
import { GentlerSwitch, HowToPlay } from "./options.tsx";
import { Play } from "./play.tsx";
import { useSolo } from "./use-solo.ts";
import "./murky.css";
import "./scene.css";

function Welcome(): JSX.Element {
  const solo = soloOf(useApp());
  return (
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
      {!!solo.snapshot.value?.bookkeeping.logged && (
        <a class="button" href="#/murky/record">
          Past games
        </a>
      )}
    </Screen>
  );
}

export function Murky(): JSX.Element | null {
  const solo = useSolo();
  if (!solo) return null;
  const { game } = solo.parts;
  return game ? <Play game={game} /> : <Welcome />;
}
