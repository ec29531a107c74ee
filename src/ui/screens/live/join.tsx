import type { JSX } from "preact";
import { explain } from "../../../state/explain.ts";
import type { Invite } from "../../../state/live.ts";
import { inviteIn, liveTableOf } from "../../../state/live.ts";
import { nameOfRelay } from "../../../state/relay-address.ts";
import { Button } from "../../kit/button.tsx";
import { Problem } from "../../kit/forms.tsx";
import { replaceRoute, route } from "../../kit/route.ts";
import { Empty, Screen } from "../../kit/screen.tsx";
import { useApp } from "../../parts/use-app.ts";
import { useAttempt } from "./obstacles.ts";

function Invitation({ invite }: { invite: Invite }): JSX.Element {
  const table = liveTableOf(useApp());
  const { isBusy, problem, run } = useAttempt(invite.relay);
  const name = nameOfRelay(invite.relay);
  async function join(): Promise<void> {
    await table.join(invite);
    if (route.peek()[1] === "join") replaceRoute("table");
  }
  const actions = (
    <Button class="primary big" hint={`through ${name}`} disabled={isBusy} onClick={() => run(join)}>
      {isBusy ? "Joining…" : "Join the table"}
    </Button>
  );
  return (
    <Screen title="Live table" actions={actions}>
      <Problem text={problem} />
      <Empty icon="people" title="There’s a seat for you">
        Joining connects this phone to {name} and adds the GM’s campaign to it. The table sees what you roll and write
        there, and nothing of your other campaigns.
      </Empty>
    </Screen>
  );
}

/** Nothing is contacted until the player has seen where, and agreed. */
export function Join(): JSX.Element {
  try {
    return <Invitation invite={inviteIn(route.value.join("/"))} />;
  } catch (error) {
    return (
      <Screen title="Live table">
        <Problem text={explain(error)} />
      </Screen>
    );
  }
}
