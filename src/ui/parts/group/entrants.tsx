import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { PLAIN_SETUP, type Setup } from "../../../state/next-roll.ts";
import { Check } from "../../kit/forms.tsx";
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
