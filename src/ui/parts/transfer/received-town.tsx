import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { titleOf } from "../../../campaign/campaign-state.ts";
import type { Sides } from "../../../campaign/differences.ts";
import { townDifferences } from "../../../campaign/town-differences.ts";
import type { Town } from "../../../small-towns/town.ts";
import { hasSecrets, knownPartOf } from "../../../small-towns/town.ts";
import { townAsText } from "../../../small-towns/town-text.ts";
import { startCampaign } from "../../../state/library.ts";
import type { Holder } from "../../../state/sharing.ts";
import { actIn } from "../../../state/sharing.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { replaceRoute } from "../../kit/route.ts";
import { useApp } from "../use-app.ts";
import { Differences, suggestedSides } from "./differences.tsx";
export function ReceivedTown({ town, holder }: { town: Town; holder: Holder | null }): JSX.Element {
  const app = useApp();
  const { campaign } = app;
  const [current] = useState(campaign.state.value.town);
  const own = holder?.state.town;
  const differences = own ? townDifferences(own, town) : [];
  const [chosen, setChosen] = useState<Sides>();
  const sides = { ...(own && suggestedSides(differences, own, town)), ...chosen };
  const take = async (saving: Promise<boolean>): Promise<unknown> => (await closeAfter(saving)) && replaceRoute("town");
  const actions = (
    <>
      {(own || current) && (
        <Button hint="in a new campaign" onClick={() => take(startCampaign(app, { type: "setTown", town }))}>
          Add a copy
        </Button>
      )}
      {holder ? (
        <Button
          class="primary"
          onClick={() => take(actIn(app, holder.id, { type: "updateTown", received: town, sides }))}
        >
          Update mine
        </Button>
      ) : (
        <Button class="primary" onClick={() => take(campaign.act({ type: "setTown", town }))}>
          {current ? `Replace ${current.name}` : "Add this town"}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="A town for you" actions={actions}>
      {holder && own && (
        <>
          <p>
            You already have {own.name}, in the campaign {titleOf(holder.state)}.
          </p>
          <Differences differences={differences} mine={own} theirs={town} sides={sides} onChoose={setChosen} />
        </>
      )}
      {!holder && current && (
        <p>
          If this replaces {current.name}, its entries and premise go too, secret ones included. Your notes and secret
          notes come along, and whatever else you typed stays in the log. Add a copy to keep both towns.
        </p>
      )}
      <p class="written">{townAsText(knownPartOf(town))}</p>
      <p class="aside">
        {hasSecrets(town) ? "Its secrets come too, covered." : "It comes without its secrets."} This is a copy. Phones
        do not sync.
      </p>
    </Dialog>
  );
}
