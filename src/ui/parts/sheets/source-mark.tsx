import type { JSX } from "preact";
import type { Sheet } from "../../../small-towns/sheet.ts";

/** Keeps our monsters and figures from being taken for the author's. */
export const SourceMark = ({ sheet: { monster } }: { sheet: Sheet }): JSX.Element | null =>
  monster?.source ? <i>{monster.source === "ours" ? "✦ Porchlight’s own" : "✧ The book’s, completed by us"}</i> : null;
