import { Refusal } from "../../campaign/change.ts";
import type { Trouble } from "../../storage/session.ts";

export const TROUBLES: Record<Trouble, string> = {
  full: "This phone’s storage is full.",
  format: "Your data was saved by a newer Porchlight, so this one leaves it alone.",
  damaged: "A damaged record is in the way.",
  unavailable: "The browser is not letting Porchlight use its storage.",
};

export const messageOf = (error: unknown): string =>
  error instanceof Refusal ? error.message : "That could not be read. Try choosing it again.";
