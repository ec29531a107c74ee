import type { CampaignAction } from "../campaign/actions.ts";
import type { SoloAction } from "../campaign/solo.ts";
import type { Prefs } from "./prefs.ts";
import type { Stamp } from "./stamp.ts";
/** Every change that play can ask of storage. Each is plain data, so that it can wait and be tried again. */
export type Command =
  | { type: "act"; scope: string; action: CampaignAction }
  | { type: "startCampaign"; scope: string; action: CampaignAction }
  | { type: "playSolo"; action: SoloAction }
  | { type: "undo" | "redo"; scope: string; seen?: string }
  | { type: "setDraft"; scope: string; name: string; text?: string }
  | { type: "setPrefs"; changes: Prefs }
  | { type: "openIfNoneIs"; scope: string }
  | { type: "restoreCampaign"; scope: string }
  | { type: "deleteCampaign"; scope: string; replacement: string };

export type StampedCommand = Command & { stamp: Stamp };
