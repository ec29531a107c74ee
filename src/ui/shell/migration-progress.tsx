import type { JSX } from "preact";
import type { App } from "../../state/app.ts";
/** Stands in for the shell while data from an older release is brought up to date. */
export function MigrationProgress({ app }: { app: App }): JSX.Element | null {
  const share = app.migrationProgress.value;
  return share === undefined ? null : (
    <main class="empty migration">
      <h1>Updating your data</h1>
      <progress aria-label="Updating your saved data" value={share} />
      <p>This happens once, after an update. Closing the app now loses nothing.</p>
    </main>
  );
}
