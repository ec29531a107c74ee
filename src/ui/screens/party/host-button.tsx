import type { JSX } from "preact";
import { nameOfRelay, relayToHostAt } from "../../../state/relay-address.ts";
import { Button } from "../../kit/button.tsx";
import { go } from "../../kit/route.ts";
import { wantsToHost } from "../../parts/live-table.tsx";
import { useApp } from "../../parts/use-app.ts";

/** It names the relay, which is contacted only once it is tapped. */
export function HostButton(): JSX.Element | null {
  const { campaign, seats, prefs } = useApp();
  const { isLive } = campaign.snapshot.value.bookkeeping;
  const relay = relayToHostAt(prefs.value.relay, location.href);
  function host(): void {
    wantsToHost.value = !isLive;
    go("table");
  }
  const hint = isLive
    ? "the invite, and who is here"
    : `everyone on their own phone${relay ? `, through ${nameOfRelay(relay)}` : ""}`;
  return seats.plays.value ? null : (
    <Button hint={hint} onClick={host}>
      {isLive ? "Hosting a live table" : "Host a live table"}
    </Button>
  );
}
