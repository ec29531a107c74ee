import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { titleOf } from "../../../campaign/campaign-state.ts";
import type { Placed, Restored } from "../../../state/restoring.ts";
import { route } from "../../kit/route.ts";
import { plural } from "../../kit/words.ts";
import { useApp } from "../use-app.ts";

const WENT: Record<Placed["went"], string> = {
  added: "was added to Campaigns.",
  deleted: "was added to Recently deleted.",
  beside: "was added beside yours, in Campaigns.",
  replaced: "took the place of yours, which is in Recently deleted.",
  skipped: "was already here, just the same, so it was skipped.",
};

/** Kept outside the screen, which is drawn afresh when the import opens another campaign. */
export const lastRestore = signal<{ restored: Restored; shownAt: readonly string[] }>();

const bringIntoView = (report: HTMLElement | null): void => report?.scrollIntoView({ block: "nearest" });

export function RestoreReport(): JSX.Element | null {
  const { campaign } = useApp();
  if (lastRestore.value?.shownAt !== route.value) return null;
  const { campaigns, solo } = lastRestore.value.restored;
  return (
    <ul class="stack options" aria-label="What the import did" ref={bringIntoView}>
      {campaigns.map(({ title, went }, index) => (
        <li key={index}>
          <b dir="auto">{title}</b> {WENT[went]}
        </li>
      ))}
      {solo.added > 0 && (
        <li>{plural(solo.added, "Murky County game was", "Murky County games were")} added to Past games.</li>
      )}
      {solo.tookOver && <li>The backup’s Murky County game is the one on screen.</li>}
      <li>
        <b dir="auto">{titleOf(campaign.state.value)}</b> is open.
      </li>
    </ul>
  );
}
