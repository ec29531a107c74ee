import type { Level } from "./health.ts";

export const LEVEL_NOTES: Record<Level, { effect: string; recovery: string }> = {
  Healthy: { effect: "No penalty.", recovery: "Nothing to recover from." },
  "Minor Pain": { effect: "No penalty. Children skip this level.", recovery: "Passes in a few moments." },
  "Scraped Up": { effect: "No penalty.", recovery: "Needs a day or two of rest." },
  Hurt: { effect: "8, 9 and 10 are only a Partial Success.", recovery: "Needs medical attention." },
  Injured: { effect: "As Hurt, and 7 fails. Each Focus has 1 die fewer.", recovery: "Needs first aid and a doctor." },
  Down: {
    effect: "Barely conscious. As Injured, and 4 or less is a Critical Failure. Each Focus has 2 dice fewer.",
    recovery: "Needs a hospital.",
  },
  Gone: { effect: "Dead, dying, mad or worse. Cannot roll.", recovery: "There is no coming back." },
};
