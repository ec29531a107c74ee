import type { JSX } from "preact";
import { LEVELS } from "../../../small-towns/health.ts";
import { LEVEL_NOTES } from "../../../small-towns/health-notes.ts";
import { kindName } from "../../../small-towns/monsters.ts";
import type { MonsterTraits } from "../../../small-towns/sheet.ts";
import { TOWN_ENTRIES } from "../../../small-towns/town-tables.ts";
import { Button } from "../../kit/button.tsx";
import { Check } from "../../kit/forms.tsx";
import { Panel } from "../../kit/screen.tsx";
import { TextField } from "../../parts/text-field.tsx";
import { useApp } from "../../parts/use-app.ts";

interface TogglesProps<Option> {
  options: readonly Option[];
  chosen?: readonly Option[];
  nameOf?(option: Option): string;
  onToggle(option: Option, on: boolean): unknown;
}

export const Toggles = <Option extends string>({
  options,
  chosen = [],
  nameOf = String,
  onToggle,
}: TogglesProps<Option>): JSX.Element => (
  <div class="chips">
    {options.map((option) => (
      <Button key={option} pressed={chosen.includes(option)} onClick={() => onToggle(option, !chosen.includes(option))}>
        {nameOf(option)}
      </Button>
    ))}
  </div>
);

export function TrackEditor({ sheet, monster }: { sheet: string; monster: MonsterTraits }): JSX.Element {
  const { campaign } = useApp();
  return (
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
  );
}

export function Kinds({ sheet, kinds }: { sheet: string; kinds: string[] }): JSX.Element {
  const { campaign } = useApp();
  return (
    <Panel title="Kinds">
      <p class="aside">A town whose Unknown is one of these links to this monster.</p>
      <Toggles
        options={TOWN_ENTRIES["The Unknown"].map(([kind]) => kind)}
        chosen={kinds}
        nameOf={kindName}
        onToggle={(kind, on) => campaign.act({ type: "setMonsterKind", sheet, kind, on })}
      />
    </Panel>
  );
}
