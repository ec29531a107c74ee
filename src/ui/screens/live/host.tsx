import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { liveTableOf } from "../../../state/live.ts";
import { nameOfRelay, relayToHostAt } from "../../../state/relay-address.ts";
import { Button } from "../../kit/button.tsx";
import { Problem } from "../../kit/forms.tsx";
import { Empty, Screen } from "../../kit/screen.tsx";
import { wantsToHost } from "../../parts/live-table.tsx";
import { useApp } from "../../parts/use-app.ts";
import { useAttempt } from "./obstacles.ts";

const needsRelay = (name: string): string =>
  `A live table needs a relay, and none answers at ${name}: run the porchlight command on a laptop, or type a relay’s address in Settings.`;

function HostAt({ relay }: { relay: string }): JSX.Element {
  const table = liveTableOf(useApp());
  const { isBusy, problem, isUnanswered, run } = useAttempt(relay);
  const name = nameOfRelay(relay);
  const host = (): unknown => run(() => table.host(relay));
  useLayoutEffect(() => {
    if (wantsToHost.peek()) host();
    wantsToHost.value = false;
  }, []);
  const actions = (
    <>
      <a class="button" href="#/receive">
        Scan or paste an invite
      </a>
      <Button class="primary big" hint={`through ${name}`} disabled={isBusy} onClick={host}>
        {isBusy ? "Connecting…" : "Host this campaign"}
      </Button>
    </>
  );
  return (
    <Screen title="Live table" actions={actions}>
      <Problem text={isUnanswered && navigator.onLine ? needsRelay(name) : problem} />
      <Empty icon="people" title="Everyone on their own phone">
        The GM hosts, and the players scan a code. Rolls, wounds and turns then show on every phone. Secrets stay with
        the GM, and nobody needs an account.
      </Empty>
    </Screen>
  );
}

export function Host(): JSX.Element {
  const relay = relayToHostAt(useApp().prefs.value.relay, location.href);
  if (relay) return <HostAt relay={relay} />;
  wantsToHost.value = false;
  return (
    <Screen title="Live table">
      <Problem text="The relay in Settings is not an address. Correct it, or clear it." />
      <a class="button" href="#/settings">
        Settings
      </a>
    </Screen>
  );
}
