import type { JSX } from "preact";
import { titleOf } from "../../../campaign/campaign-state.ts";
import type { MenuLink } from "../../kit/menu.tsx";
import { Menu } from "../../kit/menu.tsx";
import { Screen } from "../../kit/screen.tsx";
import { Credits } from "../../parts/credits.tsx";
import { InstallPanel } from "../../parts/transfer/install-panel.tsx";
import { BackupReminder } from "../../parts/transfer/reminder.tsx";
import { useApp } from "../../parts/use-app.ts";

/** A screen's line in the list. */
export interface Listing extends Pick<MenuLink, "title" | "icon" | "about"> {
  minorWithParty?: boolean;
  /** The open campaign's title goes before `about`. */
  namesCampaign?: boolean;
}

export function More({ routes }: { routes: readonly { path: string; listed?: Listing }[] }): JSX.Element {
  const { campaign, seats } = useApp();
  const links = routes.flatMap(({ path, listed }) => {
    if (!listed) return [];
    const about = listed.namesCampaign ? `${titleOf(campaign.state.value)}, ${listed.about}` : listed.about;
    return { ...listed, path, about, minor: listed.minorWithParty && seats.party.value.length > 0 };
  });
  return (
    <Screen title="More">
      <Menu links={links} />
      <InstallPanel />
      <BackupReminder />
      <Credits />
    </Screen>
  );
}
