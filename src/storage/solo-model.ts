import type { Solo, SoloAction, SoloEntry } from "../campaign/solo.ts";
import { applyToSolo } from "../campaign/solo.ts";
import { applyAction } from "./apply-action.ts";
import { SOLO } from "./keys.ts";
import type { Model } from "./model.ts";
import { gameSchema, soloEntrySchema } from "./schemas/solo.ts";
import type { Snapshot } from "./snapshot.ts";
import { readSnapshot } from "./snapshot.ts";
import type { Stamp } from "./stamp.ts";
import type { Job } from "./transaction.ts";
export const SOLO_MODEL: Model<SoloEntry> = {
  partSchema: () => gameSchema,
  entrySchema: soloEntrySchema,
};

export const readSolo: Job<Snapshot<Solo>> = (tx) => readSnapshot(tx, SOLO_MODEL, SOLO, ["game"]);

export const applySoloAction = (action: SoloAction, stamp: Stamp): Job =>
  applyAction<Solo, SoloEntry>(
    SOLO_MODEL,
    SOLO,
    { reads: ["game"], apply: (solo, context) => applyToSolo(solo, action, context) },
    stamp,
  );
