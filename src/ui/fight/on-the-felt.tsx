import type { JSX } from "preact";
import { findSheet, type Roll } from "../../campaign/campaign-state.ts";
import { blowsOf } from "../../small-towns/harm.ts";
import type { Fight } from "../../small-towns/initiative.ts";
import { levelName } from "../../small-towns/sheet.ts";
import { outcomeOf } from "../../small-towns/test.ts";
import { act, table } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { openDialog } from "../controls/dialog.tsx";
import { selected } from "../seats.ts";
import { choose, setup } from "../tray/setup.ts";
import { AttackDialog } from "./attack-dialog.tsx";
import { HarmDialog, levelsAfter, previewOf } from "./harm-dialog.tsx";

export const NextTurn = ({ fight }: { fight: Fight }): JSX.Element => (
  <Button
    class="next-turn"
    hint={`Now ${findSheet(table.value, fight.turn)?.name}, round ${fight.round}`}
    shortcut="N"
    onClick={() => act({ type: "passTurn", from: fight.turn })}
  >
    Next turn
  </Button>
);

export function FightControls(): JSX.Element {
  const { fight } = table.value;
  const { aim } = setup.value;
  return (
    <>
      <Button
        class={fight || aim ? "attack" : "attack quiet"}
        icon={aim ? "close" : "blade"}
        label={aim && "Call off the attack"}
        pressed={aim && true}
        off={selected.value.level === "Gone"}
        shortcut="A"
        onClick={() => (aim ? choose({ aim: undefined }) : openDialog(<AttackDialog />))}
      >
        {aim ? "Call off" : "Attack"}
      </Button>
      {fight && <NextTurn fight={fight} />}
    </>
  );
}

/** What an attack would do. A miss offers nothing. */
export function HitOffer({ roll, otherwise }: { roll: Roll; otherwise: JSX.Element }): JSX.Element {
  const victim = findSheet(table.value, roll.aim?.target ?? "");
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
            act({ type: "hit", cause, roll: roll.id, harms: [{ sheet: victim.id, from: victim.level, to }] })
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
