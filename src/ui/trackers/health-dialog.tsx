import type { JSX } from "preact";
import { findSheet } from "../../campaign/campaign-state.ts";
import { explainLevel } from "../../small-towns/health-notes.ts";
import { levelName, trackOf } from "../../small-towns/sheet.ts";
import { act, table } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { closeAfter, closeDialog, Dialog, openDialog } from "../controls/dialog.tsx";
import { TakeHitDialog } from "../fight/take-hit-dialog.tsx";
import { slug } from "../words.ts";

function HealthDialog({ id }: { id: string }): JSX.Element | null {
  const sheet = findSheet(table.value, id);
  if (!sheet) return null;
  const actions = (
    <>
      <a class="button" href={`#/rules/${slug(sheet.level)}`}>
        {sheet.level} in the rules
      </a>
      <Button class="primary" off={sheet.level === "Gone"} onClick={() => openDialog(<TakeHitDialog victim={sheet} />)}>
        Take a hit
      </Button>
    </>
  );
  return (
    <Dialog title={`${sheet.name}’s health`} actions={actions}>
      <div class="stack options">
        {trackOf(sheet).map((level) => (
          <Button
            key={level}
            class="option"
            hint={explainLevel(level)}
            pressed={level === sheet.level}
            onClick={() =>
              level === sheet.level ? closeDialog() : closeAfter(act({ type: "setLevel", sheet: id, level }))
            }
          >
            {levelName(sheet, level)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

export const openHealth = (id: string): void => openDialog(<HealthDialog id={id} />);
