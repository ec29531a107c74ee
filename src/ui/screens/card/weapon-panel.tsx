import type { JSX } from "preact";
import { usualWeaponOf, WEAPON_EXAMPLES } from "../../../small-towns/harm.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { WEAPONS } from "../../../small-towns/terms.ts";
import { Choice } from "../../kit/forms.tsx";
import { Panel } from "../../kit/screen.tsx";
import { useApp } from "../../parts/use-app.ts";
import { CardText } from "./card-text.tsx";

export function WeaponPanel({ sheet }: { sheet: Sheet }): JSX.Element {
  const { campaign } = useApp();
  const weapon = usualWeaponOf(sheet);
  return (
    <Panel title="Attack">
      <CardText sheet={sheet} field="weaponName" placeholder={weapon === "Blunt" ? "Fists" : weapon} />
      <Choice
        label={`Kind of weapon: ${WEAPON_EXAMPLES[weapon]}`}
        options={WEAPONS}
        value={weapon}
        onChoose={(to) => campaign.act({ type: "setWeapon", sheet: sheet.id, weapon: to })}
      />
    </Panel>
  );
}
