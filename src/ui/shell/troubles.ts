import type { Trouble } from "../../storage/session.ts";

export const TROUBLES: Record<Trouble, string> = {
  full: "This phone’s storage is full.",
  format: "Your data was saved by a newer Porchlight, so this one leaves it alone.",
  damaged: "A damaged record is in the way.",
  unavailable: "The browser is not letting Porchlight use its storage.",
};
