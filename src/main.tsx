import { render } from "preact";
import { watchInstallOffers } from "./device/install.ts";
import { randomId } from "./dice/roll.ts";
import { createApp } from "./state/app.ts";
import { connectTo, Database } from "./storage/database.ts";
import { Store } from "./storage/store.ts";
import { WaitingList } from "./storage/waiting-list.ts";
import { watchTaps } from "./ui/kit/double-tap.ts";
import { watchRoute } from "./ui/kit/route.ts";
import { Shell } from "./ui/shell/shell.tsx";
import "./ui/kit/base.css";

const now = (): number => Date.now();
const store = new Store({
  database: new Database(connectTo("porchlight")),
  waiting: new WaitingList(),
  otherTabs: new BroadcastChannel("porchlight"),
  now,
  tabId: randomId(),
});
const app = createApp({ store, now, newId: randomId });

watchInstallOffers();
watchRoute();
watchTaps();

void app.start().then(() => render(<Shell app={app} />, document.body));
