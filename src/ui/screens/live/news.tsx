import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Roll } from "../../../campaign/campaign-state.ts";
import { looseTotal } from "../../../dice/handful.ts";
import { outcomeOf, totalOf } from "../../../small-towns/test.ts";
import type { App } from "../../../state/app.ts";
import { hasDice, watchNews } from "../../../state/live-news.ts";
import type { NumberedEntry } from "../../../state/log.ts";
import { toast } from "../../kit/toast.tsx";
import { slug } from "../../kit/words.ts";
import { Isolated } from "../../parts/isolated.tsx";
import { useApp } from "../../parts/use-app.ts";

const SHOWN_MS = 6000;

/** In milliseconds, on and off in turn. */
const NUDGE = [60, 60, 60];

export function nudge({ prefs }: App): void {
  // Browsers complain of a page that vibrates before it has been touched.
  if (prefs.peek().haptics && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(NUDGE);
}

/** What was done to this phone, or by the GM to one of its characters. A turn or a call is told in a way of its own. */
const isPersonal = ({ seats }: App, entry: NumberedEntry): boolean =>
  entry.from === "table" ||
  (entry.from === "gm" &&
    !hasDice(entry) &&
    !/^(Round \d+:|Called on) /.test(entry.text) &&
    entry.sheets.some((id) => seats.plays.peek()?.includes(id)));

/** The latest thing that another phone did, for a few seconds. What concerns this phone is also given as a message. */
export function useNews(): NumberedEntry | undefined {
  const app = useApp();
  const [latest, setLatest] = useState<NumberedEntry>();
  useLayoutEffect(
    () =>
      watchNews(app, (entries) => {
        setLatest(entries.at(-1));
        const personal = entries.filter((entry) => isPersonal(app, entry));
        const told = personal.findLast(({ from }) => from === "table") ?? personal.at(-1);
        if (!told) return;
        const more = personal.length > 1 ? ` ${personal.length - 1} more in the log.` : "";
        toast(`${told.from === "gm" ? "From the GM: " : ""}${told.text}.${more}`);
        nudge(app);
      }),
    [],
  );
  useLayoutEffect(() => {
    const timer = latest && setTimeout(setLatest, SHOWN_MS, undefined);
    return () => clearTimeout(timer);
  }, [latest]);
  return latest;
}

/** The entry's one roll, which may be an answer to a call. */
export const loneRollOf = ({ roll, group }: NumberedEntry): Roll | undefined =>
  roll ?? (group?.length === 1 ? group[0] : undefined);

export function NewsLine({ entry }: { entry: NumberedEntry }): JSX.Element {
  const { text, loose, note } = entry;
  const roll = loneRollOf(entry);
  return (
    <>
      <span>
        {note && "Note: "}
        <Isolated text={text} />
      </span>{" "}
      {roll && (
        <b class={slug(outcomeOf(roll))}>
          {outcomeOf(roll)} {totalOf(roll)}
        </b>
      )}
      {loose && <b>= {looseTotal(loose)}</b>}
    </>
  );
}
