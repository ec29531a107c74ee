import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findSheet } from "../../campaign/campaign-state.ts";
import { afterBlow, type Blow } from "../../small-towns/harm.ts";
import type { Level } from "../../small-towns/health.ts";
import { levelName, type Sheet, trackOf } from "../../small-towns/sheet.ts";
import { act, table } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { closeAfter, Dialog } from "../controls/dialog.tsx";
import { Choice } from "../controls/forms.tsx";
import { everyone } from "../seats.ts";
import "./fight.css";

/** More than one level means that the shooter chooses. */
export const levelsAfter = (sheet: Sheet, blows: readonly Blow[]): Level[] => [
  ...new Set(blows.map((blow) => afterBlow(trackOf(sheet), sheet.level, blow))),
];

export const previewOf = (sheet: Sheet, level: Level): string => `${levelName(sheet)} → ${levelName(sheet, level)}`;

interface HarmProps {
  cause: string;
  victim: string;
  blows: readonly Blow[];
  /** What a vehicle does to whoever rides it, and who that is if known. */
  riderBlow?: Blow;
  rider?: string;
  roll?: string;
}

/** The rules' result, for the GM to confirm or change. */
export function HarmDialog({ cause, victim, blows, riderBlow, roll, ...given }: HarmProps): JSX.Element {
  const [changed, setChanged] = useState(new Map<string, Level>());
  const [rider, setRider] = useState(given.rider ?? "");
  const previews = [
    { id: victim, blows },
    { id: riderBlow?.damage ? rider : "", blows: riderBlow ? [riderBlow] : [] },
  ].flatMap(({ id, blows }) => {
    const sheet = findSheet(table.value, id);
    if (!sheet) return [];
    const byRule = levelsAfter(sheet, blows);
    return { sheet, byRule, to: changed.get(id) ?? byRule[0] ?? sheet.level };
  });
  const harms = previews.map(({ sheet, to }) => ({ sheet: sheet.id, from: sheet.level, to }));
  const actions = (
    <Button class="primary" off={!harms.length} onClick={() => closeAfter(act({ type: "hit", cause, harms, roll }))}>
      Apply
    </Button>
  );
  return (
    <Dialog title={cause} actions={actions}>
      {riderBlow &&
        (riderBlow.damage ? (
          <Choice
            label={`The rider takes ${riderBlow.damage} damage. Who is riding?`}
            options={["", ...everyone.value.map(({ id }) => id).filter((id) => id !== victim)]}
            value={rider}
            nameOf={(id) => findSheet(table.value, id)?.name ?? "Nobody here"}
            onChoose={setRider}
          />
        ) : (
          <p class="aside">The driver is unharmed.</p>
        ))}
      {previews.map(({ sheet, byRule, to }) => (
        <div key={sheet.id} class="stack">
          <p class="preview" aria-live="polite">
            {sheet.name} <b>{previewOf(sheet, to)}</b>
          </p>
          <Choice
            label={byRule.length > 1 ? `The shooter chooses ${byRule.join(" or ")}` : "The GM may change it"}
            options={trackOf(sheet)}
            value={to}
            nameOf={(level) => levelName(sheet, level)}
            onChoose={(level) => setChanged(new Map(changed).set(sheet.id, level))}
          />
        </div>
      ))}
    </Dialog>
  );
}
