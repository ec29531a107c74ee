import type { JSX } from "preact";
import { findSheet } from "../../../campaign/campaign-state.ts";
import type { Fight } from "../../../small-towns/initiative.ts";
import { scoresOf } from "../../../small-towns/initiative.ts";
import { arithmeticOf } from "../../../small-towns/test.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { Panel } from "../../kit/screen.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { conditionOf } from "../../parts/sheets/sheet-words.ts";
import { useApp } from "../../parts/use-app.ts";
import { InitiativeDialog } from "./initiative-dialog.tsx";
import { InitiativeFelt } from "./initiative-felt.tsx";

export function FightPanel({ fight }: { fight: Fight }): JSX.Element {
  const { campaign, seats } = useApp();
  const isGm = !seats.plays.value;
  return (
    <Panel title={`Round ${fight.round}`}>
      <InitiativeFelt fight={fight} />
      <ol class="order" aria-label="Order of the fight">
        {fight.order.map((fighter, place) => {
          const { sheet: id, called, rolls } = fighter;
          const sheet = findSheet(campaign.state.value, id);
          const [first, ...tieBreaks] = scoresOf(fighter);
          return (
            sheet && (
              <li key={id} aria-current={id === fight.turn || undefined} class={sheet.level === "Gone" ? "out" : ""}>
                <b>{first}</b>
                <Emblem sheet={sheet} />
                <p>
                  <span>{sheet.name}</span> <small>{conditionOf(sheet)}</small>{" "}
                  <small>
                    {called === undefined && rolls[0] ? arithmeticOf(rolls[0]) : "called out"}
                    {tieBreaks.length > 0 && `; tied, then ${tieBreaks.join(", ")}`}
                  </small>
                </p>
                {isGm && place > 0 && (
                  <Button
                    class="quiet"
                    icon="up"
                    label={`${sheet.name} goes earlier`}
                    onClick={() => campaign.act({ type: "moveEarlier", sheet: id })}
                  />
                )}
                {isGm && (
                  <Button
                    class="quiet"
                    icon="close"
                    label={`${sheet.name} leaves the fight`}
                    onClick={() => campaign.act({ type: "leaveFight", sheet: id })}
                  />
                )}
              </li>
            )
          );
        })}
      </ol>
      {isGm && (
        <div class="chips">
          <Button onClick={() => openDialog(<InitiativeDialog />)}>Someone joins</Button>
          <Button onClick={() => campaign.act({ type: "endFight" })}>End the fight</Button>
        </div>
      )}
    </Panel>
  );
}
