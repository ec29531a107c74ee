import type { ComponentType } from "preact";
import type { IconName } from "../kit/icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { Tray } from "../screens/tray/tray.tsx";

interface Route {
  /** What follows `#/`. A longer address leads to the route that shares most of it. */
  path: string;
  Screen: ComponentType;
  /** Its place in the tab bar. */
  tab?: { label: string; icon: IconName };
  /** Where Back leads, and so which tab is lit. Every route but a tab has one. */
  parent?: string;
  /** Dice are rolled here, so the phone must not sleep. */
  keepsAwake?: boolean;
}

const screen = <Module, Name extends keyof Module>(fetch: () => Promise<Module>, name: Name): Module[Name] =>
  lazy(fetch, name, <p class="empty loading">Lighting the lamp…</p>);

export const ROUTES: readonly Route[] = [
  { path: "", Screen: Tray, tab: { label: "Tray", icon: "die" }, keepsAwake: true },
  {
    path: "party",
    Screen: screen(() => import("../screens/party/party.tsx"), "Party"),
    tab: { label: "Party", icon: "people" },
    keepsAwake: true,
  },
  { path: "sheet", Screen: screen(() => import("../screens/card/card.tsx"), "Card"), parent: "party" },
  {
    path: "monsters",
    Screen: screen(() => import("../screens/monsters/monsters.tsx"), "Monsters"),
    parent: "party",
  },
  {
    path: "table",
    Screen: screen(() => import("./live-gate.tsx"), "TableGate"),
    parent: "party",
    keepsAwake: true,
  },
  {
    path: "town",
    Screen: screen(() => import("../screens/town/town.tsx"), "TownScreen"),
    tab: { label: "Town", icon: "town" },
  },
  {
    path: "murky",
    Screen: screen(() => import("../screens/murky/murky.tsx"), "Murky"),
    tab: { label: "Murky", icon: "moon" },
    keepsAwake: true,
  },
  {
    path: "murky/record",
    Screen: screen(() => import("../screens/murky/past-games.tsx"), "PastGames"),
    parent: "murky",
  },
  {
    path: "murky/story",
    Screen: screen(() => import("../screens/murky/story.tsx"), "StoryScreen"),
    parent: "murky",
  },
  {
    path: "more",
    Screen: screen(() => import("../screens/more/more.tsx"), "More"),
    tab: { label: "More", icon: "more" },
  },
  {
    path: "log",
    Screen: screen(() => import("../screens/log/log.tsx"), "Log"),
    parent: "more",
  },
  {
    path: "rules",
    Screen: screen(() => import("../screens/rules/rules.tsx"), "Rules"),
    parent: "more",
  },
  {
    path: "dice",
    Screen: screen(() => import("../screens/loose/loose.tsx"), "LooseDice"),
    parent: "more",
    keepsAwake: true,
  },
  {
    path: "fairness",
    Screen: screen(() => import("../screens/fairness/fairness.tsx"), "YourDice"),
    parent: "more",
  },
  {
    path: "campaigns",
    Screen: screen(() => import("../screens/campaigns/campaigns.tsx"), "Campaigns"),
    parent: "more",
  },
  {
    path: "receive",
    Screen: screen(() => import("../screens/receive/receive.tsx"), "Receive"),
    parent: "more",
  },
  {
    path: "settings",
    Screen: screen(() => import("../screens/settings/settings.tsx"), "SettingsScreen"),
    parent: "more",
  },
];

const NOT_FOUND: Route = {
  path: "more",
  Screen: screen(() => import("../screens/not-found/not-found.tsx"), "NotFound"),
};

export const routeFor = (segments: readonly string[]): Route =>
  ROUTES.findLast(({ path }) => path.split("/").every((segment, index) => segment === segments[index])) ?? NOT_FOUND;
