import type { ReadonlySignal, Signal } from "@preact/signals";
import { batch, computed, signal } from "@preact/signals";
import type { CampaignAction } from "../campaign/actions.ts";
import type { CampaignSettings, CampaignState } from "../campaign/campaign-state.ts";
import { settingsOf } from "../campaign/campaign-state.ts";
import { NEW_BOOKKEEPING, readLatestCampaign } from "../storage/bookkeeping.ts";
import type { CampaignSnapshot } from "../storage/campaign-model.ts";
import { readCampaign } from "../storage/campaign-model.ts";
import { PREFS_KEY } from "../storage/keys.ts";
import type { Prefs, Settings } from "../storage/prefs.ts";
import { DEFAULT_SETTINGS, readPrefs } from "../storage/prefs.ts";
import { withWrites } from "../storage/snapshot.ts";
import type { AppBase } from "./base.ts";
import type { UndoHistory } from "./history.ts";
import { campaignHistoryOf } from "./history.ts";
/** The campaign on screen, and the preferences, which say which one that is. Both include changes still waiting. */
export interface OpenCampaign extends UndoHistory {
  prefs: ReadonlySignal<Required<Settings> & Prefs>;
  id: ReadonlySignal<string>;
  snapshot: ReadonlySignal<CampaignSnapshot>;
  state: ReadonlySignal<CampaignState>;
  settings: ReadonlySignal<CampaignSettings>;
  /** The campaign that was played while storage could not be read, once the stored one has taken its place. */
  playedMeanwhile: Signal<string | undefined>;
  load(): Promise<void>;
  /** For the launch: first saves, or shows, whatever an earlier page left waiting. */
  loadAfterWaiting(): Promise<void>;
  setPrefs(changes: Prefs): Promise<boolean>;
  act(action: CampaignAction): Promise<boolean>;

  /** With no text, the draft is dropped. */
  setDraft(scope: string, name: string, text?: string): Promise<boolean>;
}

const unplayed = (scope: string): CampaignSnapshot => ({ scope, parts: {}, bookkeeping: NEW_BOOKKEEPING });

export function createOpenCampaign({ store, save, newId }: AppBase): OpenCampaign {
  const storedPrefs = signal<Prefs>({});
  const snapshot = signal(unplayed(newId()));
  /** The campaign to play in until storage names one. After Erase that is a new one, not to be taken for the old. */
  let fresh: CampaignSnapshot | undefined = snapshot.peek();
  const state = computed(() => snapshot.value.parts);
  const playedMeanwhile = signal<string>();
  let isStandIn = false;

  function show(prefs: Prefs, campaign: CampaignSnapshot): void {
    if (prefs.campaign) fresh = undefined;
    batch(() => {
      storedPrefs.value = prefs;
      snapshot.value = campaign;
    });
  }

  async function load(): Promise<void> {
    const { prefs, campaign } = await store.query(async (tx) => {
      const prefs = await readPrefs(tx);
      const scope = prefs.campaign ?? (await readLatestCampaign(tx));
      if (scope) return { prefs, campaign: await readCampaign(tx, scope) };
      fresh ??= unplayed(newId());
      return { prefs, campaign: fresh };
    });
    const isReadable = !store.jobs.readTrouble.peek();
    const shown = snapshot.peek();
    if (isStandIn && isReadable && shown.bookkeeping.logged && campaign.scope !== shown.scope) {
      playedMeanwhile.value = shown.scope;
    }
    isStandIn = !isReadable && (isStandIn || !prefs.campaign);
    show(prefs, campaign);

    // Stored at once, so that every tab of a new install plays in the same campaign.
    if (isReadable && !prefs.campaign) void save({ type: "openIfNoneIs", scope: campaign.scope });
  }

  async function loadAfterWaiting(): Promise<void> {
    const playedIn = new Set(
      store.waiting.commands().flatMap((command) => (command.type === "act" ? command.scope : [])),
    );
    const hasSwitched = store.waiting
      .commands()
      .some(({ type, ...command }) => type.endsWith("Campaign") || ("changes" in command && command.changes.campaign));
    if (store.waiting.length.peek()) await store.refresh();
    await load();
    playedIn.delete(snapshot.peek().scope);
    if (!hasSwitched) playedMeanwhile.value = [...playedIn][0];
  }

  store.onChange((writes) => {
    const prefs = (writes?.get(PREFS_KEY) as Prefs | undefined) ?? storedPrefs.peek();
    if (writes && prefs.campaign === snapshot.peek().scope) show(prefs, withWrites(snapshot.peek(), writes));
    else void load();
  });

  return {
    prefs: computed(() => ({ ...DEFAULT_SETTINGS, ...storedPrefs.value })),
    id: computed(() => snapshot.value.scope),
    snapshot,
    state,
    settings: computed(() => settingsOf(state.value)),
    playedMeanwhile,
    load,
    setPrefs: (changes) => save({ type: "setPrefs", changes }),
    setDraft: (scope, name, text) => save({ type: "setDraft", scope, name, text }),
    act: (action) => save({ type: "act", scope: snapshot.peek().scope, action }),
    loadAfterWaiting,
    ...campaignHistoryOf(save, snapshot, storedPrefs),
  };
}
