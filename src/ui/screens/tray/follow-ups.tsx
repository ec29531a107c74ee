import type { JSX } from "preact";
import type { Roll } from "../../../campaign/campaign-state.ts";
import { outcomeOf, succeeded } from "../../../small-towns/test.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { lazy } from "../../kit/lazy.tsx";
import { slug } from "../../kit/words.ts";
import { useApp } from "../../parts/use-app.ts";
import { tableParts } from "./table-parts.ts";
export const AmendDialog = lazy(() => import("./amend-dialog.tsx"), "AmendDialog");

/** What can be done about a roll, until the next one. */
export function FollowUps({ roll }: { roll: Roll }): JSX.Element {
  const { campaign } = useApp();
  const table = tableParts.value;
  const outcome = outcomeOf(roll);
  const why = (
    <a class="button quiet" href={`#/rules/${slug(outcome)}`} aria-label={`Why? ${outcome} in the rules`}>
      Why?
    </a>
  );
  return (
    <div class="row follow-ups">
      <Button class="quiet" onClick={() => openDialog(<AmendDialog roll={roll} />)}>
        Amend
      </Button>
      {roll.facingFear && !roll.settled && !succeeded(outcome) && (
        <Button
          class="offer"
          onClick={() => campaign.act({ type: "fear", sheets: [roll.sheet], amount: 1, roll: roll.id })}
        >
          Take a Fear die
        </Button>
      )}
      {roll.aim && table ? <table.HitOffer roll={roll} otherwise={why} /> : why}
    </div>
  );
}
