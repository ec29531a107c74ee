import { logNumber, logPrefix, stateKey } from "../storage/keys.ts";
import type { Writes } from "../storage/source.ts";
import { membershipSlot } from "./membership.ts";

/** The parts and log entries of a campaign that have been written, which spares an exchange looking at the rest. */
export interface Touched {
  parts: string[];
  entries: number[];
}

export const UNTOUCHED: Touched = { parts: [], entries: [] };

/** `touched` after these writes too, or the very same if they do not concern the campaign. Nothing means anything. */
export function touchedAfter(scope: string, touched: Touched | undefined, writes?: Writes): Touched | undefined {
  if (!touched || !writes || writes.has(membershipSlot(scope).key)) return;
  const under = (prefix: string): string[] => [...writes.keys()].filter((key) => key.startsWith(prefix));
  const parts = under(stateKey(scope)).map((key) => key.slice(stateKey(scope).length));
  const entries = under(logPrefix(scope)).map(logNumber);
  if (parts.every((part) => part === "drafts") && !entries.length) return touched;
  return { parts: [...touched.parts, ...parts], entries: [...touched.entries, ...entries] };
}
