import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hasSpentFocus } from "../../campaign/focus-dice.ts";
import { answerBreak, charactersOf, isHurtOrAfraid, recapQuery, unansweredBreak } from "../../state/recap.ts";
import { Button } from "../kit/button.tsx";
import { eveningOf } from "../kit/dates.ts";
import { openDialog } from "../kit/dialog-stack.tsx";
import { useOnVisibilityChange } from "../kit/use-on-visibility-change.ts";
import { RecapDialog, recapTitleOf } from "../parts/sheets/recap-dialog.tsx";
import { useApp } from "../parts/use-app.ts";
import { useQuery } from "../parts/use-query.ts";
import "./recap-offer.css";

function Offer({ since }: { since: number }): JSX.Element | null {
  const app = useApp();
  const told = useQuery(recapQuery(app, eveningOf));
  const needsRest = charactersOf(app).some(
    (sheet) => sheet.level !== "Gone" && (isHurtOrAfraid(sheet) || hasSpentFocus(sheet)),
  );
  if (!told?.length && !needsRest) return null;
  function open(): void {
    openDialog(<RecapDialog />);
    void answerBreak(app, since);
  }
  return (
    <div class="recap-offer">
      <Button class="quiet" icon="book" onClick={open}>
        {recapTitleOf(app.campaign.state.value)}…
      </Button>
      <Button class="quiet" icon="close" label="Not now" onClick={() => answerBreak(app, since)} />
    </div>
  );
}

/** Offered on the tray after days away, until it is answered or play goes on. */
export function RecapOffer(): JSX.Element | null {
  const since = unansweredBreak(useApp());
  // An installed app may be left open for all those days.
  const [, setLooks] = useState(0);
  useOnVisibilityChange(() => setLooks((looks) => looks + 1));
  return since === undefined ? null : <Offer key={since} since={since} />;
}
