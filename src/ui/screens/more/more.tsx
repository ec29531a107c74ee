import type { JSX } from "preact";
import { titleOf } from "../../../campaign/campaign-state.ts";
import type { MenuLink } from "../../kit/menu.tsx";
import { Menu } from "../../kit/menu.tsx";
import { Screen } from "../../kit/screen.tsx";
import { Credits } from "../../parts/credits.tsx";
import { InstallPanel } from "../../parts/transfer/install-panel.tsx";
import { BackupReminder } from "../../parts/transfer/reminder.tsx";
import { useApp } from "../../parts/use-app.ts";

export function More(): JSX.Element {
  const { campaign, seats } = useApp();
  const links: MenuLink[] = [
    { path: "log", title: "Log", icon: "list", about: "Every roll, and your notes" },
    { path: "rules", title: "Rules", icon: "book", about: "Both games, searchable" },
    { path: "dice", title: "Loose dice", icon: "d20", about: "Any handful, d4 to d100" },
    {
      path: "fairness",
      title: "Are the dice fair?",
      icon: "chart",
      about: "Your rolls against the odds",
      minor: seats.party.value.length > 0,
    },
    {
      path: "campaigns",
      title: "Campaigns",
      icon: "town",
      about: `${titleOf(campaign.state.value)}, and its house rules`,
    },
    { path: "table", title: "Live table", icon: "people", about: "Everyone on their own phone" },
    { path: "receive", title: "Receive", icon: "inbox", about: "An invite, character, monster or town" },
    { path: "settings", title: "Settings", icon: "sliders", about: "Backups, your own dice, sound, theme" },
  ];
  return (
    <Screen title="More">
      <Menu links={links} />
      <InstallPanel />
      <BackupReminder />
      <Credits />
    </Screen>
  );
}
