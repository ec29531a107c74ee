import type { JSX } from "preact";
import { soloOf } from "../../../state/solo.ts";
import { Screen } from "../../kit/screen.tsx";
import { useApp } from "../../parts/use-app.ts";
import { seedsTried } from "./ask-solver.ts";
import { Creature } from "./creature.tsx";
import { NightsButton } from "./nights.tsx";
import { GentlerSwitch, HowToPlay } from "./options.tsx";
import { Play } from "./play.tsx";
import { NewGameButton, TonightButton } from "./start-buttons.tsx";
import { useSolo } from "./use-solo.ts";
import { Woods } from "./woods.tsx";
import "./murky.css";

const TITLE = "The Creature of Murky County";

/** Best play wins about one seed in this many. */
const SEEDS_PER_WIN = 67;

const Cover = (): JSX.Element => (
  <Woods class="title-picture" label="The Creature, antlered, against the moon">
    <Creature looming={-1} />
  </Woods>
);

function Welcome(): JSX.Element {
  const solo = soloOf(useApp());
  const actions = (
    <div class="row starts">
      <TonightButton />
      <NewGameButton class="primary" shortcut="N" />
    </div>
  );
  return (
    <Screen class="welcome" title={TITLE} subtitle="A solo game by Errin Famiglia" actions={actions}>
      <Cover />
      <HowToPlay />
      <GentlerSwitch />
      <NightsButton />
      {!!solo.snapshot.value?.bookkeeping.logged && (
        <a class="button" href="#/murky/record">
          Past games
        </a>
      )}
    </Screen>
  );
}

/** The bar is the share of days whose county has been found by this many tries. */
const Finding = ({ tried }: { tried: number }): JSX.Element => (
  <Screen title={TITLE}>
    <Cover />
    <label class="empty finding">
      Looking for a county that can be won…
      <progress value={1 - (1 - 1 / SEEDS_PER_WIN) ** tried} />
      <small>{tried} tried</small>
    </label>
  </Screen>
);

export function Murky(): JSX.Element | null {
  const solo = useSolo();
  if (seedsTried.value !== undefined) return <Finding tried={seedsTried.value} />;
  if (!solo) return null;
  const { game } = solo.parts;
  return game ? <Play game={game} /> : <Welcome />;
}
