import { Refusal } from "../campaign/change.ts";
import type { Trouble } from "../storage/trouble.ts";
import { StorageError } from "../storage/trouble.ts";
export const TROUBLE_MESSAGES: Record<Trouble, string> = {
  full: "This phone’s storage is full.",
  format: "Your data was saved by a newer Porchlight, so this one leaves it alone.",
  damaged: "A damaged record is in the way.",
  unavailable: "The browser is not letting Porchlight use its storage.",
};

/** Why something failed, in the player's words. */
export function explain(error: unknown): string {
  if (error instanceof StorageError) return TROUBLE_MESSAGES[error.trouble];
  return error instanceof Refusal ? error.message : "That could not be read. Try choosing it again.";
}
