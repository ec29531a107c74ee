import type { JSX } from "preact";
import { LEVELS } from "../../small-towns/health.ts";
import { LEVEL_NOTES } from "../../small-towns/health-notes.ts";
import { kindName, MISSING } from "../../small-towns/monsters.ts";
import type { MonsterTraits } from "../../small-towns/sheet.ts";
import { TOWN_ENTRIES } from "../../small-towns/town-tables.ts";
import { act } from "../../storage/current.ts";
import { Button } from "../controls/button.tsx";
import { Check } from "../controls/forms.tsx";
import { Panel } from "../controls/screen.tsx";
import { TextField } from "../controls/text-field.tsx";

export const PlaceholderNote = ({ sheet }: { sheet: string }): JSX.Element => (
  <Panel>
    <p>
      <span class="tag">Placeholder</span> This monster’s track and Focus dice are {MISSING}. Those below are stand-ins,
      not the author’s: set them as you see fit.
    </p>
    <Button onClick={() => act({ type: "confirmFigures", sheet })}>I have set them</Button>
  </Panel>
);

export const MonsterEditor = ({ sheet, monster }: { sheet: string; monster: MonsterTraits }): JSX.Element => (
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
              onChange={(on) => act({ type: "setTrackLevel", sheet, level, on })}
            />
          )}
          {monster.track.includes(level) && (
            <TextField
              label={`Call ${level}`}
              placeholder={level}
              value={monster.labels[level] ?? ""}
              onSave={(text, edit) => act({ type: "labelLevel", sheet, level, text, edit })}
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
            <Button key={kind} pressed={on} onClick={() => act({ type: "setMonsterKind", sheet, kind, on: !on })}>
              {kindName(kind)}
            </Button>
          );
        })}
      </div>
    </Panel>
  </>
);
