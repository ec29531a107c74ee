import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import type { Roll } from "../../../campaign/campaign-state.ts";
import type { Fight } from "../../../small-towns/initiative.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import type { App } from "../../../state/app.ts";
import type { ButtonProps } from "../../kit/button.tsx";

interface TableParts {
  /** What the big button does instead of a plain roll. */
  turnButtonOf(app: App, formula: string): Partial<ButtonProps> | undefined;
  /** Who has the seats, if a fight is on. */
  turnOrderOf(app: App, room: number): Sheet[] | undefined;
  TurnPrompt: ComponentType<{ fight: Fight }>;
  HitOffer: ComponentType<{ roll: Roll; otherwise: JSX.Element }>;
}

/** What attacks and fights add to the tray. A first roll needs none of it, so it arrives with the table's tools. */
export const tableParts = signal<TableParts>();
