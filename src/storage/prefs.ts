import * as v from "valibot";
import { PREFS_KEY } from "./keys.ts";
import { flag, id, line, time } from "./schemas/fields.ts";
import type { Job, Slot, Transaction } from "./transaction.ts";

export const THEMES = ["dark", "light", "auto"] as const;

/** The choices that a backup carries. Only those that someone has made are stored. */
export const settingsSchema = v.object({
  theme: v.optional(v.picklist(THEMES)),
  ownDice: flag,
  sound: flag,
  haptics: flag,
  shake: flag,
  keepAwake: flag,
  keys: flag,
  winChance: flag,
  coach: flag,
  autoThrow: flag,
  gentler: flag,
});

const prefsSchema = v.object({
  ...settingsSchema.entries,
  campaign: v.optional(id),
  selected: v.optional(id),

  /** Undo restores this campaign while `opened` is open and its latest action is still `after`. */
  justDeleted: v.optional(v.object({ campaign: id, title: line, opened: id, after: v.optional(id) })),
  /** The address typed in Settings, for hosting a live table. */
  relay: v.optional(line),
  backedUpAt: v.optional(time),
  /** The date of the last backup that was imported. */
  restoredFrom: v.optional(time),
  remindedAt: v.optional(time),
  /** When each break began whose recap has been read or turned down. */
  recapped: v.optional(v.array(time)),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type Prefs = v.InferOutput<typeof prefsSchema>;

export const DEFAULT_SETTINGS: Required<Settings> = {
  theme: "dark",
  ownDice: false,
  sound: false,
  haptics: true,
  shake: false,
  keepAwake: true,
  keys: true,
  winChance: true,
  coach: false,
  autoThrow: false,
  gentler: false,
};

const PREFS_SLOT: Slot<Prefs> = { key: PREFS_KEY, schema: prefsSchema };

export const readPrefs: Job<Prefs> = async (tx) => (await tx.get(PREFS_SLOT)) ?? {};

export async function changePrefs(tx: Transaction, change: (stored: Prefs) => Prefs): Promise<void> {
  tx.put(PREFS_SLOT, change(await readPrefs(tx)));
}
