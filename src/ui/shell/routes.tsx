import type { ComponentType, JSX } from "preact";
import type { IconName } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import type { Listing } from "../screens/more/more.tsx";
import { Tray } from "../screens/tray/tray.tsx";

interface Route {
  /** What follows `#/`. A longer address leads to the route that shares most of it. */
  path: string;
  Screen: ComponentType;
  /** Its place in the tab bar. */
  tab?: { label: string; icon: IconName };
  /** Where Back leads, and so which tab is lit. Every route but a tab has one. */
  parent?: string;
  /** Its line in the More list. */
  listed?: Listing;
  /** Dice are rolled here, so the phone must not sleep. */
  keepsAwake?: boolean;
}

const screen = (fetch: () => Promise<ComponentType>): ComponentType =>
  lazy(fetch, <p class="empty loading">Lighting the lamp…</p>);

const More = lazy(async () => (await import("../screens/more/more.tsx")).More);

const MoreWithLinks = (): JSX.Element => <More routes={ROUTES} />;

export const ROUTES: readonly Route[] = [
  { path: "", Screen: Tray, tab: { label: "Tray", icon: "die" }, keepsAwake: true },
  {
    path: "party",
    Screen: screen(async () => (await import("../screens/party/party.tsx")).Party),
    tab: { label: "Party", icon: "people" },
    keepsAwake: true,
  },
  { path: "sheet", Screen: screen(async () => (await import("../screens/card/card.tsx")).Card), parent: "party" },
  {
    path: "monsters",
    Screen: screen(async () => (await import("../screens/monsters/monsters.tsx")).Monsters),
    parent: "party",
  },
  {
    path: "town",
    Screen: screen(async () => (await import("../screens/town/town.tsx")).TownScreen),
    tab: { label: "Town", icon: "town" },
  },
  {
    path: "murky",
    Screen: screen(async () => (await import("../screens/murky/murky.tsx")).Murky),
    tab: { label: "Murky", icon: "moon" },
    keepsAwake: true,
  },
  {
    path: "murky/record",
    Screen: screen(async () => (await import("../screens/murky/past-games.tsx")).PastGames),
    parent: "murky",
  },
  {
    path: "murky/story",
    Screen: screen(async () => (await import("../screens/murky/story.tsx")).StoryScreen),
    parent: "murky",
  },
  { path: "more", Screen: MoreWithLinks, tab: { label: "More", icon: "more" } },
  {
    path: "log",
    Screen: screen(async () => (await import("../screens/log/log.tsx")).Log),
    parent: "more",
    listed: { title: "Log", icon: "list", about: "Every roll, and your notes" },
  },
  {
    path: "rules",
    Screen: screen(async () => (await import("../screens/rules/rules.tsx")).Rules),
    parent: "more",
    listed: { title: "Rules", icon: "book", about: "Both games, searchable" },
  },
  {
    path: "dice",
    Screen: screen(async () => (await import("../screens/loose/loose.tsx")).LooseDice),
    parent: "more",
    listed: { title: "Loose dice", icon: "d20", about: "Any handful, d4 to d100" },
    keepsAwake: true,
  },
  {
    path: "fairness",
    Screen: screen(async () => (await import("../screens/fairness/fairness.tsx")).YourDice),
    parent: "more",
    listed: {
      title: "Are the dice fair?",
      icon: "chart",
      about: "Your rolls against the odds",
      minorWithParty: true,
    },
  },
  {
    path: "campaigns",
    Screen: screen(async () => (await import("../screens/campaigns/campaigns.tsx")).Campaigns),
    parent: "more",
    listed: {
      title: "Campaigns",
      icon: "town",
      about: "and its house rules",
      namesCampaign: true,
    },
  },
  {
    path: "receive",
    Screen: screen(async () => (await import("../screens/receive/receive.tsx")).Receive),
    parent: "more",
    listed: { title: "Receive", icon: "inbox", about: "A character, monster or town from another phone" },
  },
  {
    path: "settings",
    Screen: screen(async () => (await import("../screens/settings/settings.tsx")).SettingsScreen),
    parent: "more",
    listed: { title: "Settings", icon: "sliders", about: "Backups, your own dice, sound, theme" },
  },
];

const NOT_FOUND: Route = {
  path: "more",
  Screen: screen(async () => (await import("../screens/not-found/not-found.tsx")).NotFound),
};

export const routeFor = (segments: readonly string[]): Route =>
  ROUTES.findLast(({ path }) => path.split("/").every((segment, index) => segment === segments[index])) ?? NOT_FOUND;
