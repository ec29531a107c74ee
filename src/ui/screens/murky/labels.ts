import type { SoloGame } from "../../../campaign/solo.ts";
import type { Summary } from "../../../murky/record.ts";
import type { Ending } from "../../../murky/steps.ts";
import { dateOf } from "../../kit/dates.ts";

const DAY_MS = 86_400_000;

export const dateOfDay = (day: number): string => dateOf({ at: day * DAY_MS, zone: 0 });

export const dayOfMonth = (day: number): number => new Date(day * DAY_MS).getUTCDate();

/** What sets a game apart from a plain one. */
export const marksOf = ({ gentler, typed, usedUndo, daily }: SoloGame): string[] =>
  [
    daily && "dealt dice",
    daily?.retry && "retry",
    gentler && "gentler county",
    typed && "own dice",
    usedUndo && "used Undo",
  ].flatMap((mark) => mark || []);

export const endingName = (ending: Ending): string =>
  ending === "won" ? "Won" : ending === "overwhelmed" ? "All three in one Conflict" : `${ending} twice`;

/** It gives away neither the place nor the cause. */
export const outcomeOf = (summary: Summary | null): string =>
  summary ? `${summary.ending === "won" ? "came back" : "went missing"} on turn ${summary.turns}` : "still out there";
