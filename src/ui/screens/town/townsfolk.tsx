import type { JSX } from "preact";
import { townsperson } from "../../../small-towns/townsfolk.ts";
import { Button } from "../../kit/button.tsx";
import { isGmView } from "../../parts/gm-view.ts";
import { useApp } from "../../parts/use-app.ts";
import { CastMember } from "./cast-member.tsx";
import { namesInUse } from "./rolling.ts";

export function Townsfolk(): JSX.Element | null {
  const app = useApp();
  const { campaign, seats, newId } = app;
  const folk = (isGmView.value ? seats.all : seats.party).value.filter(({ townsfolk }) => townsfolk);
  if (!folk.length && !isGmView.value) return null;
  const add = (): Promise<boolean> =>
    campaign.act({ type: "addSheets", sheets: [townsperson(newId(), namesInUse(app))] });
  return (
    <section class="stack options">
      <h2 class="label">Townsfolk</h2>
      {isGmView.value && (
        <Button icon="plus" onClick={add} repeats>
          Add a townsperson
        </Button>
      )}
      {folk.toReversed().map((sheet) => (
        <CastMember key={sheet.id} sheet={sheet} />
      ))}
    </section>
  );
}
