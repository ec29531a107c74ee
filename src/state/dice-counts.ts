import { sum } from "../dice/distribution.ts";
import { NEW_BOOKKEEPING, readAllBookkeeping } from "../storage/bookkeeping.ts";
import type { Query } from "./query.ts";
/** How often the app's dice showed each face, and each 2d6 total, in every campaign. */
export const diceCountsQuery: Query<{ faces: number[]; totals: number[] }> = async (tx) => {
  const all = (await readAllBookkeeping(tx)).map(([, bookkeeping]) => bookkeeping);
  const added = (kind: "faces" | "totals"): number[] =>
    NEW_BOOKKEEPING[kind].map((_, index) => sum(all.map((one) => one[kind][index] ?? 0)));
  return { faces: added("faces"), totals: added("totals") };
};
