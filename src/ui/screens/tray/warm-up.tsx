import { render } from "preact";
import type { Roll } from "../../../campaign/campaign-state.ts";
import type { App } from "../../../state/app.ts";
import { dryRunRoll } from "../../../state/dry-run.ts";
import { diceOnScreen } from "../../parts/dice/throw-dice.ts";
import { AppContext } from "../../parts/use-app.ts";
import { FollowUps } from "./follow-ups.tsx";
import { Verdict } from "./verdict.tsx";

const ROUNDS = 3;

/** Lays out a verdict and takes it away again before anything is painted. */
function layOutUnseen(app: App, roll: Roll): void {
  const unseen = document.querySelector(".tray .result")?.appendChild(document.createElement("div"));
  if (!unseen) return;
  render(
    <AppContext.Provider value={app}>
      <Verdict roll={roll} />
      <FollowUps roll={roll} />
    </AppContext.Provider>,
    unseen,
  );
  unseen.getBoundingClientRect();
  render(null, unseen);
  unseen.remove();
}

/** Code and fonts are slow on first use, so rolls are made here that are neither saved nor shown. */
export async function warmUpFirstRoll(app: App): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) {
    const roll = await dryRunRoll(app);
    if (roll) layOutUnseen(app, roll);
    diceOnScreen.current?.warmUp();
  }
}
