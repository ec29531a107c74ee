import { moveDamagedAside, readDamaged } from "../storage/damaged.ts";
import { rawBackupText, readBackup } from "../transfer/backup.ts";
import { MAX_FILE_BYTES, seal } from "../transfer/envelope.ts";
import type { App } from "./app.ts";

interface MadeBackup {
  file: Blob;
  /** Storage could not be read, so it holds only what the app has open. */
  isPartial: boolean;
  isTooLargeToImport: boolean;
}

export async function makeBackup({ store }: App, at: number): Promise<MadeBackup> {
  const damaged = await readDamaged(store).catch(() => []);
  const file = new Blob([seal(await store.query(readBackup(at, damaged)))]);
  return { file, isPartial: !!store.jobs.readTrouble.peek(), isTooLargeToImport: file.size > MAX_FILE_BYTES };
}

export const makeRawBackup = ({ store, clock }: App): Promise<string> => rawBackupText(store.database, clock.now());

export const setDamagedAside = ({ store, newId }: App): Promise<void> => moveDamagedAside(store, newId());

/** Done only once the screen has let go of what was erased. */
export async function eraseEverything({ store, campaign }: App): Promise<void> {
  await store.erase();
  await campaign.load();
}
