import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sheetOf } from "../../../campaign/campaign-state.ts";
import { breakTies, type Fighter } from "../../../small-towns/initiative.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { INITIATIVE_FOCUSES } from "../../../small-towns/terms.ts";
import type { App } from "../../../state/app.ts";
import type { Setup } from "../../../state/next-roll.ts";
import { PLAIN_SETUP } from "../../../state/next-roll.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { isDoubleTap } from "../../kit/double-tap.ts";
import { Check } from "../../kit/forms.tsx";
import { getDice } from "../../parts/dice/dice-source.tsx";
import { FocusChoices } from "../../parts/sheets/choices.tsx";
import { useApp } from "../../parts/use-app.ts";
import { justRolled } from "./initiative-felt.tsx";

/** Above this, a GM picks who is in rather than who is out. */
const SMALL_PARTY = 8;

async function rollInitiative(app: App, joining: { sheet: Sheet; setup: Setup }[]): Promise<Fighter[] | undefined> {
  const { campaign } = app;
  let fighters = campaign.state.value.fight?.order ?? [];
  for (const { sheet, setup } of joining) {
    const dice = await getDice(app, `${sheet.name}’s initiative`, 2, setup.focusCount, sheet.fear);
    if (!dice) return;
    const focus = INITIATIVE_FOCUSES.find((one) => one === setup.focus);
    fighters = [...fighters, { sheet: sheet.id, ...(focus && { focus }), rolls: [dice] }];
  }
  return breakTies(fighters, (id) => {
    const { name, fear } = sheetOf(campaign.state.value, id);
    return getDice(app, `A tie: ${name} rolls again`, 2, 0, fear);
  });
}

export function InitiativeDialog(): JSX.Element {
  const app = useApp();
  const { campaign, seats, nextRoll } = app;
  const { fight } = campaign.state.value;
  const candidates = seats.everyone.value.filter(
    ({ id, level }) => level !== "Gone" && !fight?.order.some(({ sheet }) => sheet === id),
  );
  const [setups, setSetups] = useState(
    new Map<string, Setup | undefined>(
      fight || seats.party.value.length > SMALL_PARTY ? [] : seats.party.value.map(({ id }) => [id, PLAIN_SETUP]),
    ),
  );
  const put = (id: string, setup?: Setup): void => setSetups(new Map(setups).set(id, setup));
  const joining = candidates.flatMap((sheet) => {
    const setup = setups.get(sheet.id);
    return setup ? { sheet, setup: nextRoll.allowed(sheet, setup) } : [];
  });
  async function begin(event: Event): Promise<void> {
    const fighters = isDoubleTap(event) ? undefined : await rollInitiative(app, joining);
    if (fighters && (await closeAfter(campaign.act({ type: "initiative", fighters })))) {
      justRolled.value = joining.map(({ sheet }) => sheet.id);
    }
  }
  const actions = (
    <>
      <a class="button" href="#/monsters">
        Add a monster
      </a>
      <Button class="primary" hint={`${joining.length} chosen`} disabled={!joining.length} onClick={begin}>
        Roll initiative
      </Button>
    </>
  );
  return (
    <Dialog title={fight ? "Who joins in?" : "Who is in the fight?"} actions={actions}>
      <p class="aside">Each rolls 2d6, less their Fear dice. Fight or Run dice may be added, and are spent.</p>
      <div class="stack options">
        {candidates.map((sheet) => {
          const setup = joining.find((one) => one.sheet === sheet)?.setup;
          return (
            <fieldset key={sheet.id} class="row entrant" aria-label={sheet.name}>
              <Check
                label={sheet.name}
                hint={sheet.fear ? `Fear ${sheet.fear}` : ""}
                on={!!setup}
                onChange={(on) => put(sheet.id, on ? PLAIN_SETUP : undefined)}
              />
              {setup && (
                <FocusChoices
                  sheet={sheet}
                  setup={setup}
                  focuses={INITIATIVE_FOCUSES}
                  onChoose={(changes) => put(sheet.id, { ...setup, ...changes })}
                />
              )}
            </fieldset>
          );
        })}
      </div>
    </Dialog>
  );
}
