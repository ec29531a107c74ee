import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Campaigns } from "../campaigns/campaigns.tsx";
import { Card } from "../card/card.tsx";
import { Empty, Screen } from "../controls/screen.tsx";
import { dateOf } from "../dates.ts";
import { YourDice } from "../fairness/fairness.tsx";
import { Log } from "../log/log.tsx";
import { LooseDice } from "../loose/loose.tsx";
import { More } from "../more/more.tsx";
import { Murky } from "../murky/murky.tsx";
import { Monsters } from "../party/monsters.tsx";
import { Party } from "../party/party.tsx";
import { Rules } from "../rules/rules.tsx";
import { SettingsScreen } from "../settings/settings.tsx";
import { Receive } from "../share/receive.tsx";
import { TownScreen } from "../town/town.tsx";
import { route } from "./route.ts";

const SCREENS = new Map<string | undefined, () => JSX.Element | null>([
  ["party", Party],
  ["sheet", Card],
  ["monsters", Monsters],
  ["town", TownScreen],
  ["murky", Murky],
  ["more", More],
  ["log", Log],
  ["rules", Rules],
  ["dice", LooseDice],
  ["fairness", YourDice],
  ["campaigns", Campaigns],
  ["receive", Receive],
  ["settings", SettingsScreen],
]);

const Lost = (): JSX.Element => (
  <Screen title="No such place">
    <Empty icon="moon" title="This road goes nowhere">
      <a href="#/">Back to the tray</a>
    </Empty>
  </Screen>
);

export function OtherScreen(): JSX.Element {
  // A browser's first date is slow to format. Doing one after a paint spares the log and the record that wait.
  useEffect(() => void dateOf(0), []);
  const Shown = SCREENS.get(route.value[0]) ?? Lost;
  return <Shown />;
}
