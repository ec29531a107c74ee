import { type Handful, withDieRerolled } from "../../../dice/handful.ts";
import type { LooseRoll } from "../../../dice/loose.ts";
import type { App } from "../../../state/app.ts";
import { getFaces } from "../../parts/dice/dice-source.tsx";
import { feltDice, getLooseRoll, wantedFor } from "../../parts/dice/loose-faces.ts";
import { throwDice } from "../../parts/dice/throw-dice.ts";

export async function throwHandful(app: App, handful: Handful): Promise<void> {
  const roll = await getLooseRoll(app, handful);
  if (roll) await throwDice(feltDice(roll), () => app.campaign.act({ type: "loose", roll }));
}

export async function rerollDie(app: App, roll: LooseRoll, index: number): Promise<void> {
  const die = roll.dice[index];
  const typed = app.prefs.value.ownDice;
  const [face] = (die && (await getFaces(app, `Reroll the ${die.face}`, [wantedFor(die)]))) ?? [];
  if (!face) return;
  const save = (): Promise<boolean> =>
    app.campaign.act({ type: "rerollLoose", roll: roll.id, die: index, face, typed });
  await throwDice(feltDice(withDieRerolled(roll, index, face)), save, { only: index });
}
