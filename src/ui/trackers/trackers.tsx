import type { JSX } from "preact";
import type { Focus } from "../../small-towns/focus.ts";
import { LEVEL_NOTES } from "../../small-towns/health-notes.ts";
import { levelName, type Sheet, trackOf, usableFocus } from "../../small-towns/sheet.ts";
import { MAX_FEAR } from "../../small-towns/test.ts";
import { act } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { withLater } from "../shell/later.ts";
import { slug } from "../words.ts";

interface TrackerProps {
  sheet: Sheet;
  /** On a screen with several sheets, each control names its own and has no key. */
  among?: boolean;
}

const naming =
  ({ sheet, among }: TrackerProps) =>
  (control: string, shortcut?: string): { label: string; shortcut?: string } =>
    among ? { label: `${control}: ${sheet.name}` } : { label: control, shortcut };

export function HealthTracker(props: TrackerProps): JSX.Element {
  const { sheet } = props;
  const named = naming(props);
  const track = trackOf(sheet);
  const most = track.length - 1;
  const left = most - track.indexOf(sheet.level);
  const damage = (amount: number) => () => act({ type: "damage", sheet: sheet.id, amount });
  return (
    <div class="tracker health">
      <Button icon="minus" {...named("Take damage", "D")} off={!left} onClick={damage(1)} />
      <div class={`gauge ${slug(sheet.level)}`}>
        {/* biome-ignore lint/a11y/useSemanticElements: <meter> cannot hold a drawn track. */}
        <div
          role="meter"
          aria-label={named("Health").label}
          aria-valuemin={0}
          aria-valuemax={most}
          aria-valuenow={left}
          aria-valuetext={levelName(sheet)}
        >
          <b>{levelName(sheet)}</b> <small>{LEVEL_NOTES[sheet.level].brief}</small>
          <span class="bars">
            {track.slice(1).map((level, index) => (
              <i key={level} class={index < left ? "lit" : ""} />
            ))}
          </span>
        </div>
        <Button {...named("Levels and hits")} onClick={() => withLater(({ openHealth }) => openHealth(sheet.id))} />
      </div>
      <Button icon="plus" {...named("Heal", "H")} off={left === most} onClick={damage(-1)} />
    </div>
  );
}

export function FearTracker(props: TrackerProps): JSX.Element {
  const { sheet } = props;
  const named = naming(props);
  const change = (amount: number) => () => act({ type: "fear", sheets: [sheet.id], amount });
  return (
    <div class="tracker dread">
      <Button icon="minus" {...named("Remove fear", "C")} off={!sheet.fear} onClick={change(-1)} />
      <div class={sheet.fear ? "gauge afraid" : "gauge"}>
        {/* biome-ignore lint/a11y/useSemanticElements: <meter> cannot hold a caption. */}
        <div
          role="meter"
          aria-label={named("Fear").label}
          aria-valuemin={0}
          aria-valuemax={MAX_FEAR}
          aria-valuenow={sheet.fear}
        >
          <small>Fear</small> <b>{sheet.fear}</b>
        </div>
        <Button
          {...named("Spend or give back Focus")}
          onClick={() => withLater(({ openNerve }) => openNerve(sheet.id))}
        />
      </div>
      <Button icon="plus" {...named("Add fear", "F")} off={sheet.fear === MAX_FEAR} onClick={change(1)} />
    </div>
  );
}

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
