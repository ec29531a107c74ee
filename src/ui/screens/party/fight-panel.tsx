import type { JSX } from "preact";
import { findSheet } from "../../../campaign/campaign-state.ts";
import type { Fight } from "../../../small-towns/initiative.ts";
import { diceTotal } from "../../../small-towns/test.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { Panel } from "../../kit/screen.tsx";
import { shownDice } from "../../parts/dice/die.tsx";
import { SmallDice } from "../../parts/dice/small-dice.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { conditionOf } from "../../parts/sheets/sheet-words.ts";
import { useApp } from "../../parts/use-app.ts";
import { InitiativeDialog } from "./initiative-dialog.tsx";
import { InitiativeFelt } from "./initiative-felt.tsx";

export function FightPanel({ fight }: { fight: Fight }): JSX.Element {
  const { campaign } = useApp();
  return (
    <Panel title={`Round ${fight.round}`}>
      <InitiativeFelt fight={fight} />
      <ol class="order" aria-label="Order of the fight">
        {fight.order.map(({ sheet: id, rolls }) => {
          const sheet = findSheet(campaign.state.value, id);
          const [first, ...tieBreaks] = rolls.map(diceTotal);
          return (
            sheet && (
              <li key={id} aria-current={id === fight.turn || undefined} class={sheet.level === "Gone" ? "out" : ""}>
                <b>{first}</b>
                <Emblem sheet={sheet} />
                <p>
                  <span>{sheet.name}</span>{" "}
                  <small>
                    {conditionOf(sheet)}
                    {tieBreaks.length > 0 && `; tied, then ${tieBreaks.join(", ")}`}
                  </small>
                </p>
                {rolls[0] && <SmallDice dice={shownDice(rolls[0])} />}
                <Button
                  class="quiet"
                  icon="close"
                  label={`${sheet.name} leaves the fight`}
                  onClick={() => campaign.act({ type: "leaveFight", sheet: id })}
                />
              </li>
            )
          );
        })}
      </ol>
      <div class="chips">
        <Button onClick={() => openDialog(<InitiativeDialog />)}>Someone joins</Button>
        <Button onClick={() => campaign.act({ type: "endFight" })}>End the fight</Button>
      </div>
    </Panel>
  );
}
