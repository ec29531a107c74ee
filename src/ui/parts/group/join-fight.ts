import { signal } from "@preact/signals";
import { sheetOf } from "../../../campaign/campaign-state.ts";
import { breakTies, type Fighter } from "../../../small-towns/initiative.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { INITIATIVE_FOCUSES } from "../../../small-towns/terms.ts";
import type { App } from "../../../state/app.ts";
import { PLAIN_SETUP } from "../../../state/next-roll.ts";
import { getDice } from "../dice/dice-source.tsx";
import type { Entrant } from "./entrants.tsx";

/** The ids of the fighters whose initiative this tab has just rolled. */
export const justRolled = signal<string[]>([]);

/** Rolls initiative for those who have not called theirs out, and starts the fight or adds them to it. */
export async function joinFight(app: App, joining: (Entrant & { called?: number })[]): Promise<boolean> {
  const { campaign } = app;
  const rolled: Fighter[] = [...(campaign.state.value.fight?.order ?? [])];
  for (const { sheet, setup, called } of joining) {
    if (called !== undefined) {
      rolled.push({ sheet: sheet.id, called, rolls: [] });
      continue;
    }
    const dice = await getDice(app, `${sheet.name}’s initiative`, 2, setup.focusCount, sheet.fear);
    if (!dice) return false;
    const focus = INITIATIVE_FOCUSES.find((one) => one === setup.focus);
    rolled.push({ sheet: sheet.id, ...(focus && { focus }), rolls: [dice] });
  }
  const fighters = await breakTies(rolled, (id) => {
    const { name, fear } = sheetOf(campaign.state.value, id);
    return getDice(app, `A tie: ${name} rolls again`, 2, 0, fear);
  });
  const saved = !!fighters && (await campaign.act({ type: "initiative", fighters }));
  if (saved) justRolled.value = joining.map(({ sheet }) => sheet.id);
  return saved;
}

/** Monsters that come on stage during a fight are in it. */
export async function joinAnyFight(app: App, entering: readonly Sheet[]): Promise<void> {
  const state = app.campaign.state.value;
  const joining = entering
    .filter(({ monster, level }) => monster && level !== "Gone")
    .map(({ id }) => ({ sheet: sheetOf(state, id), setup: PLAIN_SETUP }));
  if (state.fight && joining.length) await joinFight(app, joining);
}
