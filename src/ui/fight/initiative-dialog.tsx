import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sheetOf } from "../../campaign/campaign-state.ts";
import { breakTies, type Fighter, INITIATIVE_FOCUSES } from "../../small-towns/initiative.ts";
import type { Sheet } from "../../small-towns/sheet.ts";
import { act, table } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { closeAfter, Dialog } from "../controls/dialog.tsx";
import { getDice } from "../controls/dice-source.ts";
import { isDoubleTap } from "../controls/double-tap.ts";
import { Check } from "../controls/forms.tsx";
import { everyone, party } from "../seats.ts";
import { FocusChoices } from "../tray/choices.tsx";
import { allowed, PLAIN, type Setup } from "../tray/setup.ts";

/** Above this, a GM picks who is in rather than who is out. */
const SMALL_PARTY = 8;

async function rollInitiative(joining: { sheet: Sheet; setup: Setup }[]): Promise<Fighter[] | undefined> {
  let fighters = table.value.fight?.order ?? [];
  for (const { sheet, setup } of joining) {
    const dice = await getDice(`${sheet.name}’s initiative`, 2, setup.focusCount, sheet.fear);
    if (!dice) return;
    const focus = INITIATIVE_FOCUSES.find((one) => one === setup.focus);
    fighters = [...fighters, { sheet: sheet.id, ...(focus && { focus }), rolls: [dice] }];
  }
  return breakTies(fighters, (id) => {
    const { name, fear } = sheetOf(table.value, id);
    return getDice(`A tie: ${name} rolls again`, 2, 0, fear);
  });
}

export function InitiativeDialog(): JSX.Element {
  const { fight } = table.value;
  const candidates = everyone.value.filter(
    ({ id, level }) => level !== "Gone" && !fight?.order.some(({ sheet }) => sheet === id),
  );
  const [setups, setSetups] = useState(
    new Map<string, Setup | undefined>(
      fight || party.value.length > SMALL_PARTY ? [] : party.value.map(({ id }) => [id, PLAIN]),
    ),
  );
  const put = (id: string, setup?: Setup): void => setSetups(new Map(setups).set(id, setup));
  const joining = candidates.flatMap((sheet) => {
    const setup = setups.get(sheet.id);
    return setup ? { sheet, setup: allowed(sheet, setup) } : [];
  });
  async function begin(event: Event): Promise<void> {
    const fighters = isDoubleTap(event) ? undefined : await rollInitiative(joining);
    if (fighters) await closeAfter(act({ type: "initiative", fighters }));
  }
  const actions = (
    <>
      <a class="button" href="#/monsters">
        Add a monster
      </a>
      <Button class="primary" hint={`${joining.length} chosen`} off={!joining.length} onClick={begin}>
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
                onChange={(on) => put(sheet.id, on ? PLAIN : undefined)}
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
