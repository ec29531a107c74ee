import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { App } from "../../state/app.ts";
import { useApp } from "./use-app.ts";
import "./live-table.css";

// What other screens know of the live table, whose own code is fetched only by those who use it.

/** Host was tapped, and the table's screen has yet to act on it. No link can set this. */
export const wantsToHost = signal(false);

/** Whether this is the GM's phone at a live table. */
export const isHosting = ({ campaign, seats }: App): boolean =>
  !!campaign.snapshot.value.bookkeeping.isLive && !seats.plays.value;

/** Whether it is another phone's to change: that sheet or, with none named, what the GM looks after. */
export const isElsewhere = ({ seats }: App, sheet?: string): boolean =>
  !!seats.plays.value && !seats.own.value.some(({ id }) => id === sheet);

/** On a player's phone, what is not theirs to change can only be read. */
export const Locked = ({ sheet, children }: { sheet?: string; children: ComponentChildren }): ComponentChildren =>
  isElsewhere(useApp(), sheet) ? (
    <fieldset class="locked" disabled role="none">
      {children}
    </fieldset>
  ) : (
    children
  );
