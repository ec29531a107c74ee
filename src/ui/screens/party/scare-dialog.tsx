import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isPlayed } from "../../../small-towns/sheet.ts";
import { MAX_FEAR } from "../../../small-towns/test.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { Check } from "../../kit/forms.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { useApp } from "../../parts/use-app.ts";

export function ScareDialog(): JSX.Element {
  const { campaign, seats } = useApp();
  const living = seats.party.value.filter(({ level }) => level !== "Gone");
  const characters = living.filter(isPlayed).map(({ id }) => id);
  const [sheets, setSheets] = useState(characters);
  const afraid = living.some(({ id, fear }) => fear && sheets.includes(id));
  const change = (amount: number) => () => closeAfter(campaign.act({ type: "fear", sheets, amount }));
  const actions = (
    <>
      <Button hint="no Fear" disabled={!afraid} onClick={change(-MAX_FEAR)}>
        Clear
      </Button>
      <Button hint="−1 Fear" disabled={!afraid} onClick={change(-1)}>
        Calm
      </Button>
      <Button class="primary" hint="+1 Fear" disabled={!sheets.length} onClick={change(1)}>
        Scare
      </Button>
    </>
  );
  return (
    <Dialog title="Who felt it?" actions={actions}>
      <Button onClick={() => setSheets(sheets.length ? [] : characters)}>
        {sheets.length ? "Choose nobody" : "Choose every character"}
      </Button>
      <div>
        {living.map((sheet) => (
          <Check
            key={sheet.id}
            label={sheet.name}
            picture={<Emblem sheet={sheet} />}
            hint={`Fear ${sheet.fear}`}
            on={sheets.includes(sheet.id)}
            onChange={(on) => setSheets(on ? [...sheets, sheet.id] : sheets.filter((other) => other !== sheet.id))}
          />
        ))}
      </div>
    </Dialog>
  );
}
