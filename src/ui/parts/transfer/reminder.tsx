import type { JSX } from "preact";
import { isProtected } from "../../../device/persistence.ts";
import { unbackedChangesQuery } from "../../../state/backups.ts";
import { Button } from "../../kit/button.tsx";
import { Panel } from "../../kit/screen.tsx";
import { useApp } from "../use-app.ts";
import { useQuery } from "../use-query.ts";
import { ExportButton } from "./export.tsx";

const WEEK = 7 * 24 * 60 * 60 * 1000;

function ReminderIfAtRisk({ since }: { since: number }): JSX.Element | null {
  const app = useApp();
  const { setPrefs, now } = app;
  return useQuery(unbackedChangesQuery(app, since)) ? (
    <Panel>
      <p class="aside">
        A browser may clear a site’s data by itself. <a href="#/more">Installing Porchlight</a> helps, and a backup
        makes sure.
      </p>
      <div class="chips">
        <ExportButton label="Back up now" />
        <Button class="quiet" onClick={() => setPrefs({ remindedAt: now() })}>
          Not this week
        </Button>
      </div>
    </Panel>
  ) : null;
}

/** Storage is read only once a reminder is due. */
export function BackupReminder(): JSX.Element | null {
  const { prefs, now } = useApp();
  const { backedUpAt = 0, remindedAt = 0 } = prefs.value;
  const isDue = isProtected.value === false && now() - Math.max(backedUpAt, remindedAt) > WEEK;
  return isDue ? <ReminderIfAtRisk since={backedUpAt} /> : null;
}
