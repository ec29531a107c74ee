import type { JSX } from "preact";
import { levelName, type Sheet, trackOf } from "../../../small-towns/sheet.ts";
import { MAX_FEAR } from "../../../small-towns/test.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { lazy } from "../../kit/lazy.tsx";
import { useApp } from "../use-app.ts";
import { HealthBars, stepsLeft } from "./health-bars.tsx";

import "./trackers.css";

const HealthDialog = lazy(() => import("./health-dialog.tsx"), "HealthDialog");
const FearAndFocusDialog = lazy(() => import("./fear-and-focus-dialog.tsx"), "FearAndFocusDialog");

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
  const { campaign } = useApp();
  const { sheet } = props;
  const named = naming(props);
  const most = trackOf(sheet).length - 1;
  const left = stepsLeft(sheet);
  const damage = (amount: number) => () => campaign.act({ type: "damage", sheet: sheet.id, amount });
  return (
    <div class="tracker health">
      <Button icon="minus" repeats {...named("Take damage", "D")} disabled={!left} onClick={damage(1)} />
      <div class="gauge">
        {/* biome-ignore lint/a11y/useSemanticElements: <meter> cannot hold a drawn track. */}
        <div
          role="meter"
          aria-label={named("Health").label}
          aria-valuemin={0}
          aria-valuemax={most}
          aria-valuenow={left}
          aria-valuetext={levelName(sheet)}
        >
          <b>{levelName(sheet)}</b>
          <HealthBars sheet={sheet} />
        </div>
        <Button {...named("Levels and hits")} onClick={() => openDialog(<HealthDialog id={sheet.id} />)} />
      </div>
      <Button icon="plus" repeats {...named("Heal", "H")} disabled={left === most} onClick={damage(-1)} />
    </div>
  );
}

export function FearTracker(props: TrackerProps): JSX.Element {
  const { campaign } = useApp();
  const { sheet } = props;
  const named = naming(props);
  const change = (amount: number) => () => campaign.act({ type: "fear", sheets: [sheet.id], amount });
  return (
    <div class="tracker dread">
      <Button icon="minus" repeats {...named("Remove fear", "C")} disabled={!sheet.fear} onClick={change(-1)} />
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
          onClick={() => openDialog(<FearAndFocusDialog id={sheet.id} />)}
        />
      </div>
      <Button icon="plus" repeats {...named("Add fear", "F")} disabled={sheet.fear === MAX_FEAR} onClick={change(1)} />
    </div>
  );
}
