import { useLayoutEffect, useState } from "preact/hooks";
import { explain } from "../../../state/explain.ts";
import type { Obstacle } from "../../../state/live.ts";
import { VisitFailure } from "../../../state/live.ts";
import { nameOfRelay } from "../../../state/relay-address.ts";
import { toast } from "../../kit/toast.tsx";

const REFUSALS: Record<Exclude<Obstacle, "unreachable">, string> = {
  noTable: "There is no table for this invite. Check the link, and that the GM has Porchlight open.",
  closed: "The GM has closed this table, or given it a new invite.",
  phoneIsOlder: "This table uses a newer Porchlight. Update the app on this phone.",
  phoneIsNewer: "This table uses an older Porchlight. The GM must update the app, then make a new invite.",
  tableIsCrowded: "This table has as many phones as the relay allows.",
  relayIsFull: "The relay has as many tables as it allows. Try again later.",
  tableIsTooLarge: "This table holds more than the relay allows. Shorten the longest cards, then make a new invite.",
  tooLarge: "This table holds more than the relay allows. Shorten the longest cards, then make a new invite.",
  tooFast: "This phone sent more at once than the relay allows.",
  malformed: "The relay did not understand this phone. Update the app, and the relay.",
};

const BLOCKED =
  "This site’s Content-Security-Policy header blocks the live table. Whoever runs it must add connect-src 'self' wss: to it.";

/** The page may open a plain connection only to where it came from. */
const isOutOfReach = (relay: string): boolean => relay.startsWith("ws:") && nameOfRelay(relay) !== location.host;

export function explainObstacle(obstacle: Obstacle, relay: string, isBlocked: boolean): string {
  if (obstacle !== "unreachable") return REFUSALS[obstacle];
  const name = nameOfRelay(relay);
  if (isOutOfReach(relay)) return `${name} has no secure connection. Open http://${name}/ in a browser and play there.`;
  return isBlocked ? BLOCKED : `${name} is not answering. Check this phone’s connection.`;
}

/** Whether the page's policy has stopped a connection. Browsers say so in no other way. */
export function useIsBlocked(): boolean {
  const [isBlocked, setBlocked] = useState(false);
  useLayoutEffect(() => {
    const notice = ({ blockedURI }: SecurityPolicyViolationEvent): unknown =>
      blockedURI.startsWith("ws") && setBlocked(true);
    document.addEventListener("securitypolicyviolation", notice);
    return () => document.removeEventListener("securitypolicyviolation", notice);
  }, []);
  return isBlocked;
}

export interface Attempt {
  isBusy: boolean;
  /** Why the last one failed. */
  problem?: string;
  /** Nothing answered, and no more is known of why. */
  isUnanswered: boolean;
  run(task: () => Promise<void>): Promise<void>;
}

/** For hosting or joining, which wait for `relay` and may be refused. */
export function useAttempt(relay: string): Attempt {
  const isBlocked = useIsBlocked();
  const [{ isBusy, error }, setState] = useState<{ isBusy: boolean; error?: unknown }>({ isBusy: false });
  const obstacle = error instanceof VisitFailure ? error.obstacle : undefined;
  return {
    isBusy,
    problem: obstacle ? explainObstacle(obstacle, relay, isBlocked) : error ? explain(error) : undefined,
    isUnanswered: obstacle === "unreachable" && !isBlocked && !isOutOfReach(relay),
    async run(task) {
      setState({ isBusy: true });
      try {
        if (isOutOfReach(relay)) throw new VisitFailure("unreachable");
        await task();
        setState({ isBusy: false });
      } catch (error) {
        setState({ isBusy: false, error });
      }
    },
  };
}

/** Runs one of the table's commands, and says why if it fails. Tells whether it worked. */
export const tried = (command: Promise<unknown>): Promise<boolean> =>
  command.then(
    () => true,
    (error) => {
      toast(explain(error));
      return false;
    },
  );
