import type { JSX } from "preact";
import type { Membership, Session } from "../../../state/live.ts";
import { Button } from "../../kit/button.tsx";
import { Problem } from "../../kit/forms.tsx";
import { explainObstacle, useIsBlocked } from "./obstacles.ts";

export function ConnectionProblem({ session, member }: { session: Session; member: Membership }): JSX.Element | null {
  const isBlocked = useIsBlocked();
  const connection = session.connection.value;
  if (connection === "live" || connection === "connecting") return null;
  const why = explainObstacle(connection, member.invite.relay, isBlocked);
  return (
    <>
      <Problem
        text={connection === "closed" ? why : `${why} What happens here is saved, and shared once this phone is back.`}
      />
      {connection === "closed" ? (
        <a class="button" href="#/receive">
          Scan or paste a new invite
        </a>
      ) : (
        <Button onClick={() => session.reconnect()}>Try now</Button>
      )}
    </>
  );
}
