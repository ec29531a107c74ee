import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { colorOf } from "../../../small-towns/colors.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import "./emblem.css";

/** The drawings are kept out of the first load. Until they are put here, an emblem is a plain disc. */
export const emblemDrawer = signal<(sheet: Sheet) => string>();

/** A colored disc, 1em across. It is decoration, so a name belongs beside it. */
export const Emblem = ({ sheet }: { sheet: Sheet }): JSX.Element => (
  <svg class="icon emblem" viewBox="-5 -5 34 34" style={{ background: colorOf(sheet) }} aria-hidden="true">
    <path d={emblemDrawer.value?.(sheet)} />
  </svg>
);
