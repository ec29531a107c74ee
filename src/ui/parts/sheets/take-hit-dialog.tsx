import type { JSX } from "preact";
import { HITS, harmTo, VEHICLES, WEAPON_EXAMPLES } from "../../../small-towns/harm.ts";
import { levelName, type Sheet } from "../../../small-towns/sheet.ts";
import { WEAPONS } from "../../../small-towns/terms.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { HarmDialog } from "./harm-dialog.tsx";
import { explainHarm, levelAfter } from "./harm-preview.ts";

export const VehicleChoices = ({ victim, rider }: { victim?: Sheet; rider?: string }): JSX.Element => (
  <fieldset>
    <legend>Vehicle: no roll</legend>
    <div class="thirds">
      {Object.entries(VEHICLES).map(([vehicle, harm]) => (
        <Button
          key={vehicle}
          hint={victim ? levelName(victim, levelAfter(victim, harm.victim)) : harm.victim.level}
          disabled={!victim}
          onClick={() =>
            victim &&
            openDialog(
              <HarmDialog
                cause={`${vehicle} impact`}
                victim={victim.id}
                levels={[levelAfter(victim, harm.victim)]}
                riderBlow={harm.rider}
                rider={rider}
              />,
            )
          }
        >
          {vehicle}
        </Button>
      ))}
    </div>
  </fieldset>
);

/** For a blow that was rolled somewhere else. */
export const TakeHitDialog = ({ victim }: { victim: Sheet }): JSX.Element => (
  <Dialog title={`What hit ${victim.name}?`}>
    {WEAPONS.map((weapon) => (
      <fieldset key={weapon}>
        <legend>
          {weapon}: {WEAPON_EXAMPLES[weapon]}
        </legend>
        <div class="thirds">
          {HITS.map((outcome) => {
            const harm = harmTo(victim, weapon, outcome);
            const cause = `${weapon} hit, ${outcome}`;
            return (
              <Button
                key={outcome}
                hint={harm.levels.map((level) => levelName(victim, level)).join(" or ")}
                onClick={() =>
                  openDialog(
                    <HarmDialog
                      cause={cause}
                      victim={victim.id}
                      levels={harm.levels}
                      why={explainHarm(harm, weapon)}
                    />,
                  )
                }
              >
                {outcome.split(" ")[0]}
              </Button>
            );
          })}
        </div>
      </fieldset>
    ))}
    <VehicleChoices victim={victim} />
  </Dialog>
);
