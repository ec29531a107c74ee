import type { JSX } from "preact";
import type { Focus } from "../../../small-towns/focus.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { usableFocus } from "../../../small-towns/sheet.ts";
/** One mark a die: chosen, ready, spent, or out of reach through injury. */
export function FocusPips({ sheet, focus, chosen = 0 }: { sheet: Sheet; focus: Focus; chosen?: number }): JSX.Element {
  const usable = usableFocus(sheet, focus);
  const stateOf = (die: number): string =>
    die < chosen ? "chosen" : die < usable ? "ready" : die < usable + sheet.spent[focus] ? "spent" : "lost";
  return (
    <span class="pips">
      {sheet.ratings[focus]
        ? Array.from({ length: sheet.ratings[focus] }, (_, die) => <i key={die} class={stateOf(die)} />)
        : "none"}
    </span>
  );
}
