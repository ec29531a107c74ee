import type { Level } from "./health.ts";

interface LevelNote {
  /** Fits beside the health track. */
  brief: string;
  effect: string;
  recovery: string;
}

const UNHARMED = { brief: "No penalty", effect: "No penalty." };

export const LEVEL_NOTES: Record<Level, LevelNote> = {
  Healthy: { ...UNHARMED, recovery: "Nothing to recover from." },
  "Minor Pain": { ...UNHARMED, effect: "No penalty. Children skip this level.", recovery: "Passes in a few moments." },
  "Scraped Up": { ...UNHARMED, recovery: "Needs a day or two of rest." },
  Hurt: {
    brief: "8–10 only partial",
    effect: "8, 9 and 10 are only a Partial Success.",
    recovery: "Needs medical attention.",
  },
  Injured: {
    brief: "≤7 fails, Focus −1",
    effect: "As Hurt, and 7 fails. Each Focus has 1 die fewer.",
    recovery: "Needs first aid and a doctor.",
  },
  Down: {
    brief: "≤4 crit fail, Focus −2",
    effect: "Barely conscious. As Injured, and 4 or less is a Critical Failure. Each Focus has 2 dice fewer.",
    recovery: "Needs a hospital.",
  },
  Gone: {
    brief: "Cannot roll",
    effect: "Dead, dying, mad or worse. Cannot roll.",
    recovery: "There is no coming back.",
  },
};

export const explainLevel = (level: Level): string => `${LEVEL_NOTES[level].effect} ${LEVEL_NOTES[level].recovery}`;
