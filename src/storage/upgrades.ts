/** A record of an old format. It has not been validated, and may be damaged. */
export type Fields = Record<string, unknown>;

/** The kinds of record that hold others. `records` is some of the database, by key. */
export type ContainerKind = "records" | "backup" | "savedScope" | "sharedItem" | "undoStep" | "parts" | "entry";

export type RecordKind =
  ContainerKind | "prefs" | "bookkeeping" | "settings" | "sheet" | "roll" | "fight" | "town" | "loose" | "game";

/** What changes from one format to the next, by kind of record. A new optional field needs nothing here. */
export type Upgrade = Partial<Record<RecordKind, (old: Fields) => Fields>>;

// These spell out their keys and shapes, which belong to their formats and must not follow later changes.

const TO_FORMAT_2: Upgrade = {
  entry(entry) {
    const deleted = !entry.note && /^Deleted (.+)$/s.exec(String(entry.text))?.[1];
    return deleted ? { ...entry, deleted } : entry;
  },
  // The log note being written belonged to the phone, and now belongs to the campaign that was open.
  records(records) {
    const { noteDraft, ...prefs } = records.prefs as Fields;
    if (!noteDraft || typeof noteDraft !== "string") return records;
    const campaign = prefs.campaign ?? "draft";
    const unplayed = { logged: 0, steps: 0, applied: [], faces: Array(6).fill(0), totals: Array(11).fill(0) };
    return {
      [`head/${campaign}`]: unplayed,
      ...records,
      prefs,
      [`state/${campaign}/drafts`]: { note: noteDraft },
    };
  },
  backup({ noteDraft, ...backup }) {
    if (!noteDraft) return backup;
    const campaigns = backup.campaigns as Fields[];
    const drafts = { note: noteDraft };
    return {
      ...backup,
      campaigns: campaigns.some(({ open }) => open)
        ? campaigns.map((campaign) => (campaign.open ? { ...campaign, drafts } : campaign))
        : [...campaigns, { id: "draft", sheets: [], log: [], drafts }],
    };
  },
};

/** The first leads from format 1 to format 2, and so on. */
export const UPGRADES: readonly Upgrade[] = [TO_FORMAT_2];
