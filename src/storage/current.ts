import { batch, computed, signal } from "@preact/signals";
import type { CampaignAction } from "../campaign/actions.ts";
import type { CampaignState } from "../campaign/campaign-state.ts";
import { randomId } from "../dice/roll.ts";
import { EMPTY_HEAD, isLiveCampaign, readHeads } from "./head.ts";
import { PREFS_KEY } from "./keys.ts";
import { type Ledger, patched, readLedger, record, undo } from "./ledger.ts";
import { changePrefs, DEFAULT_SETTINGS, type Prefs, readPrefs } from "./prefs.ts";
import { onChange, perform, query, readTrouble } from "./session.ts";
import { TABLE_BOOK } from "./table-book.ts";
import type { Job } from "./transaction.ts";

/** The campaign to play in until storage names one. */
const fresh: Ledger<CampaignState> = { scope: randomId(), parts: {}, head: EMPTY_HEAD };

const storedPrefs = signal<Prefs>({});
export const prefs = computed(() => ({ ...DEFAULT_SETTINGS, ...storedPrefs.value }));

/** The open campaign: what is stored, plus anything still queued. */
export const current = signal(fresh);
export const table = computed(() => current.value.parts);

/** The campaign that was played while storage could not be read, once the stored one has taken its place on screen. */
export const playedMeanwhile = signal<string>();
let isStandIn = false;

export const readCurrent: Job<[Prefs, Ledger<CampaignState>]> = async (tx) => {
  const stored = await readPrefs(tx);
  const scope = stored.campaign ?? (await readHeads(tx)).find(isLiveCampaign)?.[0];
  return [stored, scope ? await readLedger(tx, TABLE_BOOK, scope) : fresh];
};

function show(stored: Prefs, ledger: Ledger<CampaignState>): void {
  batch(() => {
    storedPrefs.value = stored;
    current.value = ledger;
  });
}

export async function loadCurrent(): Promise<void> {
  const [stored, ledger] = await query(readCurrent);
  const shown = current.peek();
  if (isStandIn && shown.head.logged && ledger.scope !== shown.scope && !readTrouble.peek())
    playedMeanwhile.value = shown.scope;
  isStandIn = !!readTrouble.peek() && (isStandIn || !stored.campaign);
  show(stored, ledger);
  // Stored at once, so that every tab of a new install plays in the same campaign.
  if (!stored.campaign && !readTrouble.peek()) void perform(changePrefs((now) => ({ campaign: ledger.scope, ...now })));
}

onChange((writes) => {
  const stored = (writes?.get(PREFS_KEY) as Prefs | undefined) ?? storedPrefs.peek();
  if (writes && stored.campaign === current.peek().scope) show(stored, patched(current.peek(), writes));
  else void loadCurrent();
});

export const setPrefs = (changes: Prefs): Promise<boolean> => perform(changePrefs((now) => ({ ...now, ...changes })));

export const act = (action: CampaignAction): Promise<boolean> =>
  perform(record(TABLE_BOOK, current.peek().scope, action));

export const undoTable = (): Promise<boolean> => perform(undo(TABLE_BOOK, current.peek()));
