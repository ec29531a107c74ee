import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { RollAction } from "../../../campaign/rolls.ts";
import type { Focus } from "../../../small-towns/focus.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import type { App } from "../../../state/app.ts";
import { PLAIN_SETUP, type Setup } from "../../../state/next-roll.ts";
import { Check } from "../../kit/forms.tsx";
import { getDice } from "../dice/dice-source.tsx";
import { Emblem } from "../sheets/emblem.tsx";
import { useApp } from "../use-app.ts";
import "./group.css";

export interface Entrant {
  sheet: Sheet;
  setup: Setup;
}

export interface Entrants {
  chosen: Entrant[];
  /** With no setup, they sit it out. */
  put(id: string, setup?: Setup): void;
}

/** Who among the candidates takes part in a roll, and with which dice. */
export function useEntrants(candidates: readonly Sheet[], atFirst: readonly string[]): Entrants {
  const { nextRoll } = useApp();
  const [setups, setSetups] = useState(new Map<string, Setup | undefined>(atFirst.map((id) => [id, PLAIN_SETUP])));
  return {
    chosen: candidates.flatMap((sheet) => {
      const setup = setups.get(sheet.id);
      return setup ? { sheet, setup: nextRoll.allowed(sheet, setup) } : [];
    }),
    put: (id, setup) => setSetups((old) => new Map(old).set(id, setup)),
  };
}

/** A roll for each, with any dice that they chose of the `focuses` allowed. Nothing if entering dice is given up. */
export async function rollsFor(
  app: App,
  chosen: Entrant[],
  focuses: readonly Focus[],
): Promise<RollAction[] | undefined> {
  const rolls: RollAction[] = [];
  for (const { sheet, setup } of chosen) {
    const { focus, specialty, focusCount } = setup;
    const dice = await getDice(app, sheet.name, 2, focus && focuses.includes(focus) ? focusCount : 0, sheet.fear);
    if (!dice) return;
    rolls.push({ sheet: sheet.id, ...dice, focus, specialty, modifier: 0, typed: app.prefs.value.ownDice });
  }
  return rolls;
}

interface ListProps {
  sheets: readonly Sheet[];
  entrants: Entrants;
  /** The choices that an entrant has, beside their name. */
  choices(entrant: Entrant, onChoose: (changes: Partial<Setup>) => void): ComponentChildren;
}

export const EntrantList = ({ sheets, entrants, choices }: ListProps): JSX.Element => (
  <div class="stack options">
    {sheets.map((sheet) => {
      const entrant = entrants.chosen.find((one) => one.sheet === sheet);
      return (
        <fieldset key={sheet.id} class="row entrant" aria-label={sheet.name}>
          <Check
            label={sheet.name}
            picture={<Emblem sheet={sheet} />}
            hint={sheet.fear ? `Fear ${sheet.fear}` : ""}
            on={!!entrant}
            onChange={(on) => entrants.put(sheet.id, on ? PLAIN_SETUP : undefined)}
          />
          {entrant && choices(entrant, (changes) => entrants.put(sheet.id, { ...entrant.setup, ...changes }))}
        </fieldset>
      );
    })}
  </div>
);
