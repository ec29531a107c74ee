import type { JSX } from "preact";
import { findSheet } from "../../../campaign/campaign-state.ts";
import { explainLevel } from "../../../small-towns/health-notes.ts";
import { levelName, trackOf } from "../../../small-towns/sheet.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter, closeDialog, openDialog } from "../../kit/dialog-stack.tsx";
import { slug } from "../../kit/words.ts";
import { useApp } from "../use-app.ts";
import { TakeHitDialog } from "./take-hit-dialog.tsx";

export function HealthDialog({ id }: { id: string }): JSX.Element | null {
  const { campaign } = useApp();
  const sheet = findSheet(campaign.state.value, id);
  if (!sheet) return null;
  const actions = (
    <>
      <a class="button" href={`#/rules/${slug(sheet.level)}`}>
        {sheet.level} in the rules
      </a>
      <Button
        class="primary"
        disabled={sheet.level === "Gone"}
        onClick={() => openDialog(<TakeHitDialog victim={sheet} />)}
      >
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
              level === sheet.level ? closeDialog() : closeAfter(campaign.act({ type: "setLevel", sheet: id, level }))
            }
          >
            {levelName(sheet, level)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
