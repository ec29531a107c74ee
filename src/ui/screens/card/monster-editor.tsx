import type { JSX } from "preact";
import { LEVELS } from "../../../small-towns/health.ts";
import { LEVEL_NOTES } from "../../../small-towns/health-notes.ts";
import { kindName, MISSING } from "../../../small-towns/monsters.ts";
import type { MonsterTraits } from "../../../small-towns/sheet.ts";
import { TOWN_ENTRIES } from "../../../small-towns/town-tables.ts";
import { Button } from "../../kit/button.tsx";
import { Check } from "../../kit/forms.tsx";
import { Panel } from "../../kit/screen.tsx";
import { TextField } from "../../parts/text-field.tsx";
import { useApp } from "../../parts/use-app.ts";

export function PlaceholderNote({ sheet }: { sheet: string }): JSX.Element {
  const { campaign } = useApp();
  return (
    <Panel>
      <p>
        <span class="tag">Placeholder</span> This monster’s track and Focus dice are {MISSING}. Those below are
        stand-ins, not the author’s: set them as you see fit.
      </p>
      <Button onClick={() => campaign.act({ type: "confirmFigures", sheet })}>I have set them</Button>
    </Panel>
  );
}

export function MonsterEditor({ sheet, monster }: { sheet: string; monster: MonsterTraits }): JSX.Element {
  const { campaign } = useApp();
  return (
    <>
      <Panel title="Track">
        <p class="aside">One damage is one step down. A level that you rename still rolls as that level.</p>
        {LEVELS.map((level) => (
          <div key={level} class="pair level">
            {level === "Healthy" || level === "Gone" ? (
              <p>
                {level} <small>always</small>
              </p>
            ) : (
              <Check
                label={level}
                hint={LEVEL_NOTES[level].brief}
                on={monster.track.includes(level)}
                onChange={(on) => campaign.act({ type: "setTrackLevel", sheet, level, on })}
              />
            )}
            {monster.track.includes(level) && (
              <TextField
                label={`Call ${level}`}
                placeholder={level}
                value={monster.labels[level] ?? ""}
                draft={`sheet/${sheet}/${level}`}
                onSave={(typing) => campaign.act({ type: "labelLevel", sheet, level, ...typing })}
              />
            )}
          </div>
        ))}
      </Panel>
      <Panel title="Kinds">
        <p class="aside">A town whose Unknown is one of these links to this monster.</p>
        <div class="chips">
          {TOWN_ENTRIES["The Unknown"].map(([kind]) => {
            const on = monster.kinds.includes(kind);
            return (
              <Button
                key={kind}
                pressed={on}
                onClick={() => campaign.act({ type: "setMonsterKind", sheet, kind, on: !on })}
              >
                {kindName(kind)}
              </Button>
            );
          })}
        </div>
      </Panel>
    </>
  );
}
