import type { JSX } from "preact";
import { titleOf } from "../../campaign/campaign-state.ts";
import { table } from "../../storage/current.ts";
import { Credits } from "../controls/credits.tsx";
import { Icon, type IconName } from "../controls/icon.tsx";
import { Screen } from "../controls/screen.tsx";
import { InstallPanel } from "../settings/install-panel.tsx";
import { BackupReminder } from "../settings/reminder.tsx";
import "./more.css";

const places = (): [path: string, icon: IconName, title: string, about: string][] => [
  ["log", "list", "Log", "Every roll, and your notes"],
  ["rules", "book", "Rules", "Both games, searchable"],
  ["dice", "d20", "Loose dice", "Any handful, d4 to d100"],
  ["fairness", "chart", "Are the dice fair?", "Your rolls against the odds"],
  ["campaigns", "town", "Campaigns", `${titleOf(table.value)}, and its house rules`],
  ["receive", "inbox", "Receive", "A character, monster or town from another phone"],
  ["settings", "sliders", "Settings", "Backups, your own dice, sound, theme"],
];

export const More = (): JSX.Element => (
  <Screen title="More">
    <ul class="panel menu">
      {places().map(([path, icon, title, about]) => (
        <li key={path}>
          <a href={`#/${path}`}>
            <Icon name={icon} />
            <span>
              {title} <small>{about}</small>
            </span>
            <Icon name="next" />
          </a>
        </li>
      ))}
    </ul>
    <InstallPanel />
    <BackupReminder />
    <Credits />
  </Screen>
);
