import type { JSX } from "preact";
import type { MenuLink } from "../../kit/menu.tsx";
import { Menu } from "../../kit/menu.tsx";
import { Screen } from "../../kit/screen.tsx";
import { Credits } from "../../parts/credits.tsx";
import { InstallPanel } from "../../parts/transfer/install-panel.tsx";
import { BackupReminder } from "../../parts/transfer/reminder.tsx";

export const More = ({ links }: { links: MenuLink[] }): JSX.Element => (
  <Screen title="More">
    <Menu links={links} />
    <InstallPanel />
    <BackupReminder />
    <Credits />
  </Screen>
);
