import type { JSX } from "preact";
import { PASSAGE_LIMIT } from "../../../campaign/limits.ts";
import { DEFENSE_NAMES, DEFENSES } from "../../../small-towns/monster-text.ts";
import type { MonsterTraits, Omen, Sheet } from "../../../small-towns/sheet.ts";
import { WEAPONS } from "../../../small-towns/terms.ts";
import { Button } from "../../kit/button.tsx";
import { Panel } from "../../kit/screen.tsx";
import { CoverSecrets, GmCover } from "../../parts/gm-cover.tsx";
import { isGmView } from "../../parts/gm-view.ts";
import { TextField } from "../../parts/text-field.tsx";
import { useApp } from "../../parts/use-app.ts";
import { CardText } from "./card-text.tsx";
import { Kinds, Toggles } from "./monster-editor.tsx";

function Omens({ sheet, omens }: { sheet: string; omens: Omen[] }): JSX.Element {
  const { campaign } = useApp();
  return (
    <Panel title="Omens">
      <p class="aside">Tick each one as you show it to the players.</p>
      {omens.map(({ text, shown }, omen) => (
        <div key={`${omen} of ${omens.length}`} class="row omen">
          <label class="check">
            <input
              type="checkbox"
              aria-label={`Shown: omen ${omen + 1}`}
              checked={shown}
              onChange={() => campaign.act({ type: "showOmen", sheet, omen, shown: !shown })}
            />
          </label>
          <TextField
            label={`Omen ${omen + 1}`}
            limit={PASSAGE_LIMIT}
            value={text}
            draft={`sheet/${sheet}/omen${omen}`}
            onSave={(typing) => campaign.act({ type: "writeOmen", sheet, omen, ...typing })}
          />
          <Button
            class="quiet"
            icon="close"
            label={`Remove omen ${omen + 1}`}
            onClick={() => campaign.act({ type: "removeOmen", sheet, omen })}
          />
        </div>
      ))}
      <Button icon="plus" onClick={() => campaign.act({ type: "addOmen", sheet })}>
        Add an omen
      </Button>
    </Panel>
  );
}

/** What only the GM may see of a monster. While it is covered, the omens already shown stand in its place. */
export function Secrets({ sheet, monster }: { sheet: Sheet; monster: MonsterTraits }): JSX.Element {
  const { campaign } = useApp();
  const { omens = [] } = monster;
  const shown = omens.filter((omen) => omen.shown).map(({ text }) => text);
  return (
    <>
      {!isGmView.value && shown.length > 0 && (
        <Panel title="Omens so far">
          <p class="written">{shown.join("\n")}</p>
        </Panel>
      )}
      <GmCover title="Omens, weakness and notes">
        <Omens sheet={sheet.id} omens={omens} />
        <Panel title="Secrets">
          <CardText sheet={sheet} field="weakness" />
          {DEFENSES.map((defense) => (
            <fieldset key={defense}>
              <legend>{DEFENSE_NAMES[defense]}</legend>
              <Toggles
                options={WEAPONS}
                chosen={monster[defense]}
                onToggle={(weapon, on) => campaign.act({ type: "setDefense", sheet: sheet.id, defense, weapon, on })}
              />
            </fieldset>
          ))}
          <p class="aside">
            A weapon that it resists does 1 damage, or none on a Partial. One that it is weak to does 1 more.
          </p>
          <CardText sheet={sheet} field="notes" />
        </Panel>
        <Kinds sheet={sheet.id} kinds={monster.kinds} />
        <CoverSecrets />
      </GmCover>
    </>
  );
}
