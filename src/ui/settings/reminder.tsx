import type { JSX } from "preact";
import { isProtected } from "../../device/persistence.ts";
import { current, prefs, setPrefs } from "../../storage/current.ts";
import { type Head, readHeads } from "../../storage/head.ts";
import { Button } from "../controls/button.tsx";
import { Panel } from "../controls/screen.tsx";
import { useStored } from "../controls/use-stored.ts";
import { party } from "../seats.ts";
import { ExportButton } from "./export.tsx";

const WEEK = 7 * 24 * 60 * 60 * 1000;

/** Unprotected, changed since the last backup, and holding more than a guest's passing rolls. */
function isAtRisk(heads: [string, Head][], since: number): boolean {
  const { scope: open, parts } = current.value;
  const isWorthKeeping = (scope: string, { logged }: Head): boolean =>
    scope === open ? party.value.length > 0 || !!parts.town : logged > 0;
  return heads.some(([scope, head]) => !head.deletedAt && (head.changedAt ?? 0) > since && isWorthKeeping(scope, head));
}

function ReminderIfAtRisk({ since }: { since: number }): JSX.Element | null {
  const heads = useStored(readHeads);
  return heads && isAtRisk(heads, since) ? (
    <Panel>
      <p class="aside">
        A browser may clear a site’s data by itself. <a href="#/more">Installing Porchlight</a> helps, and a backup
        makes sure.
      </p>
      <div class="chips">
        <ExportButton label="Back up now" />
        <Button class="quiet" onClick={() => setPrefs({ remindedAt: Date.now() })}>
          Not this week
        </Button>
      </div>
    </Panel>
  ) : null;
}

/** Storage is read only once a reminder is due. */
export function BackupReminder(): JSX.Element | null {
  const { backedUpAt = 0, remindedAt = 0 } = prefs.value;
  const isDue = isProtected.value === false && Date.now() - Math.max(backedUpAt, remindedAt) > WEEK;
  return isDue ? <ReminderIfAtRisk since={backedUpAt} /> : null;
}
