import type { JSX } from "preact";
import { findSheet } from "../../../campaign/campaign-state.ts";
import type { Fight } from "../../../small-towns/initiative.ts";
import { Button } from "../../kit/button.tsx";
import { useApp } from "../use-app.ts";
export function NextTurn({ fight }: { fight: Fight }): JSX.Element {
  const { campaign } = useApp();
  return (
    <Button
      class="next-turn"
      hint={`Now ${findSheet(campaign.state.value, fight.turn)?.name}, round ${fight.round}`}
      shortcut="N"
      onClick={() => campaign.act({ type: "passTurn", from: fight.turn })}
    >
      Next turn
    </Button>
  );
}
