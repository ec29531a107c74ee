import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findSheet } from "../../../campaign/campaign-state.ts";
import type { Blow } from "../../../small-towns/harm.ts";
import type { Level } from "../../../small-towns/health.ts";
import { levelName, trackOf } from "../../../small-towns/sheet.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { Choice } from "../../kit/forms.tsx";
import { useApp } from "../use-app.ts";
import { levelAfter, previewOf } from "./harm-preview.ts";
import "./harm-dialog.css";

interface HarmProps {
  cause: string;
  victim: string;
  /** Where the rules leave the victim. More than one means that the shooter chooses. */
  levels: Level[];
  /** How the victim's nature changed that. */
  why?: string;
  /** What a vehicle does to whoever rides it, and who that is if known. */
  riderBlow?: Blow;
  rider?: string;
  roll?: string;
}

/** The rules' result, for the GM to confirm or change. */
export function HarmDialog({ cause, victim, levels, why, riderBlow, roll, ...given }: HarmProps): JSX.Element {
  const { campaign, seats } = useApp();
  const [changed, setChanged] = useState(new Map<string, Level>());
  const [rider, setRider] = useState(given.rider ?? "");
  const previews = [victim, riderBlow?.damage ? rider : ""].flatMap((id) => {
    const sheet = findSheet(campaign.state.value, id);
    if (!sheet) return [];
    const byRule = id === victim || !riderBlow ? levels : [levelAfter(sheet, riderBlow)];
    return { sheet, byRule, to: changed.get(id) ?? byRule[0] ?? sheet.level };
  });
  const harms = previews.map(({ sheet, to }) => ({ sheet: sheet.id, from: sheet.level, to }));
  const actions = (
    <Button
      class="primary"
      disabled={!harms.length}
      onClick={() => closeAfter(campaign.act({ type: "hit", cause, harms, roll }))}
    >
      Apply
    </Button>
  );
  return (
    <Dialog title={cause} actions={actions}>
      {riderBlow &&
        (riderBlow.damage ? (
          <Choice
            label={`The rider takes ${riderBlow.damage} damage. Who is riding?`}
            options={["", ...seats.everyone.value.map(({ id }) => id).filter((id) => id !== victim)]}
            value={rider}
            nameOf={(id) => findSheet(campaign.state.value, id)?.name ?? "Nobody here"}
            onChoose={setRider}
          />
        ) : (
          <p class="aside">The driver is unharmed.</p>
        ))}
      {previews.map(({ sheet, byRule, to }) => (
        <div key={sheet.id} class="stack">
          <p class="preview" aria-live="polite">
            {sheet.name} <b>{previewOf(sheet, to)}</b> {why && <small>{why}</small>}
          </p>
          <Choice
            label={
              byRule.length > 1
                ? `The shooter chooses ${byRule.map((level) => levelName(sheet, level)).join(" or ")}`
                : "The GM may change it"
            }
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
