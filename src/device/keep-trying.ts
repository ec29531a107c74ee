import { onResume } from "./visibility.ts";

const FIRST_WAIT_MS = 2000;
const RETRIES = 6;

/**
 * Runs `attempt` now, when the connection or the player returns, and when the returned function is called. While it
 * answers false it is run again, a few times, after waits that double.
 */
export function keepTrying(attempt: () => Promise<boolean>): () => void {
  let latest = 0;
  async function start(): Promise<void> {
    const run = ++latest;
    for (let retry = 0; run === latest && !(await attempt()) && retry < RETRIES; retry++) {
      await new Promise((waited) => setTimeout(waited, FIRST_WAIT_MS * 2 ** retry));
    }
  }
  addEventListener("online", start);
  onResume(start);
  void start();
  return start;
}
