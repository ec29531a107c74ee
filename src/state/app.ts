import type { ReadonlySignal } from "@preact/signals";
import { signal } from "@preact/signals";
import { Refusal } from "../campaign/change.ts";
import type { Command } from "../storage/commands.ts";
import { loadOtherJobs } from "../storage/first-jobs.ts";
import type { AppBase, AppParts } from "./base.ts";
import type { NextRoll } from "./next-roll.ts";
import { createNextRoll } from "./next-roll.ts";
import type { OpenCampaign } from "./open-campaign.ts";
import { createOpenCampaign } from "./open-campaign.ts";
import type { Seats } from "./seats.ts";
import { createSeats } from "./seats.ts";

import type { Troubles } from "./troubles.ts";
import { troublesOf } from "./troubles.ts";
/** The signals that screens read and the commands that they call. `store` is for this folder alone. */
export interface App extends AppBase, Pick<OpenCampaign, "prefs" | "setPrefs"> {
  campaign: OpenCampaign;
  seats: Seats;
  nextRoll: NextRoll;

  troubles: Troubles;
  /** Why a change was refused, or what one did besides what was asked. */
  message: ReadonlySignal<{ message: string } | undefined>;
  /** The share of an older format's data that has been migrated, while that is under way. */
  migrationProgress: ReadonlySignal<number | undefined>;
  /** Fetches the code that the first load left out, while it is still there to fetch. A failure is met again on use. */
  loadEveryCommand(): Promise<unknown>;
  /** Reads the open campaign. Call it once, before anything is shown. */
  start(): Promise<void>;
}

export function createApp(parts: AppParts): App {
  const { store } = parts;
  const message = signal<{ message: string }>();
  function refuse(error: unknown): void {
    if (!(error instanceof Refusal)) console.error(error);
    message.value = {
      message: error instanceof Refusal ? error.message : "That did not work, and nothing was changed.",
    };
  }
  store.lateRefusal.subscribe((late) => late && refuse(late.error));

  store.jobs.remark.subscribe((remark) => {
    if (remark) message.value = remark;
  });

  async function save(command: Command): Promise<boolean> {
    const result = await store.save(command);
    if (result.status === "refused") refuse(result.error);
    return result.status !== "refused";
  }

  const base = { ...parts, save };
  const campaign = createOpenCampaign(base);
  const seats = createSeats(campaign);
  return {
    ...base,
    prefs: campaign.prefs,
    setPrefs: campaign.setPrefs,
    campaign,
    seats,
    nextRoll: createNextRoll(campaign, seats),

    troubles: troublesOf(store),
    message,
    migrationProgress: store.database.migrationProgress,
    loadEveryCommand: () => loadOtherJobs().catch(() => {}),
    async start() {
      await campaign.loadAfterWaiting();
      seats.followTurns();
    },
  };
}
