import type { JSX } from "preact";
import { findSheet } from "../../campaign/campaign-state.ts";
import type { Fight } from "../../small-towns/initiative.ts";
import { diceTotal } from "../../small-towns/test.ts";
import { act, table } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { openDialog } from "../controls/dialog.tsx";
import { shownDice } from "../controls/die.tsx";
import { Panel } from "../controls/screen.tsx";
import { SmallDice } from "../controls/small-dice.tsx";
import { conditionOf } from "../sheet-words.ts";
import { InitiativeDialog } from "./initiative-dialog.tsx";

export const FightPanel = ({ fight }: { fight: Fight }): JSX.Element => (
  <Panel title={`Round ${fight.round}`}>
    <ol class="order" aria-label="Order of the fight">
      {fight.order.map(({ sheet: id, rolls }) => {
        const sheet = findSheet(table.value, id);
        const [first, ...tieBreaks] = rolls.map(diceTotal);
        return (
          sheet && (
            <li key={id} aria-current={id === fight.turn || undefined} class={sheet.level === "Gone" ? "out" : ""}>
              <b>{first}</b>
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
                onClick={() => act({ type: "leaveFight", sheet: id })}
              />
            </li>
          )
        );
      })}
    </ol>
    <div class="chips">
      <Button onClick={() => openDialog(<InitiativeDialog />)}>Someone joins</Button>
      <Button onClick={() => act({ type: "endFight" })}>End the fight</Button>
    </div>
  </Panel>
);
