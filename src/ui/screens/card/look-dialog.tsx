import type { JSX } from "preact";
import { findSheet } from "../../../campaign/campaign-state.ts";
import { COLORS, colorNameOf } from "../../../small-towns/colors.ts";
import { emblemOf, emblemsFor } from "../../../small-towns/looks.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialog } from "../../kit/dialog-stack.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { useApp } from "../../parts/use-app.ts";

export function LookDialog({ id }: { id: string }): JSX.Element {
  const { campaign } = useApp();
  const sheet = findSheet(campaign.state.value, id);
  const swatches = (part: "color" | "emblem", options: readonly string[], chosen: string): JSX.Element => (
    <div class="swatches">
      {options.map((to) => (
        <Button
          key={to}
          label={to}
          pressed={to === chosen}
          onClick={() => to === chosen || campaign.act({ type: "setLook", sheet: id, part, to })}
        >
          {sheet && <Emblem sheet={{ ...sheet, [part]: to }} />}
        </Button>
      ))}
    </div>
  );
  const done = (
    <Button class="primary" onClick={closeDialog}>
      Done
    </Button>
  );
  return (
    <Dialog title="Color and emblem" actions={done}>
      {sheet && (
        <>
          <fieldset>
            <legend>Color</legend>
            {swatches("color", Object.keys(COLORS), colorNameOf(sheet))}
          </fieldset>
          <fieldset>
            <legend>Emblem</legend>
            {swatches("emblem", emblemsFor(sheet), emblemOf(sheet))}
          </fieldset>
        </>
      )}
    </Dialog>
  );
}
