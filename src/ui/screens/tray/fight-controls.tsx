import type { JSX } from "preact";
import { findSheet, type Roll } from "../../../campaign/campaign-state.ts";
import { blowsOf } from "../../../small-towns/harm.ts";
import { levelName } from "../../../small-towns/sheet.ts";
import { outcomeOf } from "../../../small-towns/test.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { HarmDialog } from "../../parts/sheets/harm-dialog.tsx";
import { levelsAfter, previewOf } from "../../parts/sheets/harm-preview.ts";
import { NextTurn } from "../../parts/sheets/next-turn.tsx";
import { useApp } from "../../parts/use-app.ts";
import { AttackDialog } from "./attack-dialog.tsx";

import "./fight-controls.css";

export function FightControls(): JSX.Element {
  const { campaign, seats, nextRoll } = useApp();
  const { fight } = campaign.state.value;
  const { aim } = nextRoll.setup.value;
  return (
    <>
      <Button
        class={fight || aim ? "attack" : "attack quiet"}
        icon={aim ? "close" : "blade"}
        label={aim && "Call off the attack"}
        pressed={aim && true}
        disabled={seats.selected.value.level === "Gone"}
        shortcut="A"
        onClick={() => (aim ? nextRoll.choose({ aim: undefined }) : openDialog(<AttackDialog />))}
      >
        {aim ? "Call off" : "Attack"}
      </Button>
      {fight && <NextTurn fight={fight} />}
    </>
  );
}

/** What an attack would do. A miss offers nothing. */
export function HitOffer({ roll, otherwise }: { roll: Roll; otherwise: JSX.Element }): JSX.Element {
  const { campaign } = useApp();
  const victim = findSheet(campaign.state.value, roll.aim?.target ?? "");
  const blows = roll.aim ? blowsOf(roll.aim.weapon, outcomeOf(roll)) : [];
  if (!victim || !blows.length) return otherwise;
  const cause = `${roll.aim?.weapon} hit`;
  const levels = levelsAfter(victim, blows);
  return (
    <>
      {levels.map((to) => (
        <Button
          key={to}
          class="offer"
          label={`Apply to ${victim.name}: ${previewOf(victim, to)}`}
          hint={levels.length > 1 ? victim.name : `Apply to ${victim.name}`}
          onClick={() =>
            campaign.act({ type: "hit", cause, roll: roll.id, harms: [{ sheet: victim.id, from: victim.level, to }] })
          }
        >
          {levels.length > 1 ? levelName(victim, to) : previewOf(victim, to)}
        </Button>
      ))}
      <Button
        class="quiet"
        onClick={() => openDialog(<HarmDialog cause={cause} victim={victim.id} blows={blows} roll={roll.id} />)}
      >
        Change
      </Button>
    </>
  );
}
