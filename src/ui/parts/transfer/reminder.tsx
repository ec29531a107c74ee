import type { JSX } from "preact";
import { isProtected } from "../../../device/persistence.ts";
import { hasBeenRemindedOrBackedUp, needsBackupQuery } from "../../../state/backup-reminder.ts";
import { Button } from "../../kit/button.tsx";
import { Panel } from "../../kit/screen.tsx";
import { useApp } from "../use-app.ts";
import { useQuery } from "../use-query.ts";
import { ExportButton } from "./export.tsx";

function ReminderIfAtRisk(): JSX.Element | null {
  const app = useApp();
  const { setPrefs, clock } = app;
  return useQuery(needsBackupQuery(app)) ? (
    <Panel>
      <p class="aside">
        A browser may clear a site’s data by itself. <a href="#/more">Installing Porchlight</a> helps, and a backup
        makes sure.
      </p>
      <div class="chips">
        <ExportButton label="Back up now" />
        <Button class="quiet" onClick={() => setPrefs({ remindedAt: clock.now() })}>
          Not this week
        </Button>
      </div>
    </Panel>
  ) : null;
}

/** Storage is read only once a reminder is due. */
export function BackupReminder(): JSX.Element | null {
  const app = useApp();
  return isProtected.value === false && !hasBeenRemindedOrBackedUp(app) ? <ReminderIfAtRisk /> : null;
}
