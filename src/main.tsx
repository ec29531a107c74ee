// First, so that every other style sheet can override it.
import "./ui/kit/base.css";
import { render } from "preact";
import { watchInstallOffers } from "./device/install.ts";
import { randomId } from "./dice/roll.ts";
import { createApp } from "./state/app.ts";
import { connectTo, Database } from "./storage/database.ts";
import type { Clock } from "./storage/stamp.ts";
import { Store } from "./storage/store.ts";
import { WaitingList } from "./storage/waiting-list.ts";
import { watchTaps } from "./ui/kit/double-tap.ts";
import { watchLandscape } from "./ui/kit/landscape.ts";
import { watchRoute } from "./ui/kit/route.ts";
import { replaceEarlyTray } from "./ui/shell/early-tray.ts";
import { MigrationProgress } from "./ui/shell/migration-progress.tsx";
import { Shell } from "./ui/shell/shell.tsx";

const clock: Clock = { now: () => Date.now(), zoneAt: (moment) => -new Date(moment).getTimezoneOffset() };
const store = new Store({
  database: new Database(connectTo("porchlight")),
  waiting: new WaitingList(() => localStorage),
  otherTabs: new BroadcastChannel("porchlight"),
  clock,
  tabId: randomId(),
});
const app = createApp({ store, clock, newId: randomId });

watchInstallOffers();
watchRoute();
watchTaps();
watchLandscape();

document.getElementById("not-started")?.remove();
render(<MigrationProgress app={app} />, document.body);
void app.start().then(() => replaceEarlyTray(app, () => render(<Shell app={app} />, document.body)));
