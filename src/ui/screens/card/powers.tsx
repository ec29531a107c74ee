import type { JSX } from "preact";
import { LINE_LIMIT, PASSAGE_LIMIT } from "../../../campaign/limits.ts";
import { FOCUSES } from "../../../small-towns/focus.ts";
import { COST_NAMES, effectOf } from "../../../small-towns/monster-text.ts";
import { type Power, TEST_COSTS } from "../../../small-towns/sheet.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter, closeDialog, openDialog } from "../../kit/dialog-stack.tsx";
import { Choice, Switch } from "../../kit/forms.tsx";
import { Panel } from "../../kit/screen.tsx";
import { TextField } from "../../parts/text-field.tsx";
import { useApp } from "../../parts/use-app.ts";

type PowerTest = NonNullable<Power["test"]>;

const FIRST_TEST: PowerTest = { partialPasses: true, costs: "fear", targetsAll: false };

const TestChoices = ({ test, onChange }: { test: PowerTest; onChange(test: PowerTest): unknown }): JSX.Element => (
  <>
    <Choice
      label="The test"
      options={[...FOCUSES, undefined]}
      value={test.focus}
      nameOf={(focus) => focus ?? "Face fear"}
      onChoose={(focus) => onChange({ ...test, focus })}
    />
    <Choice
      label="Failing costs"
      options={TEST_COSTS}
      value={test.costs}
      nameOf={(costs) => COST_NAMES[costs]}
      onChoose={(costs) => onChange({ ...test, costs })}
    />
    <Switch
      label="A Partial passes"
      on={test.partialPasses}
      onChange={(partialPasses) => onChange({ ...test, partialPasses })}
    />
    <Switch
      label="Targets everyone"
      on={test.targetsAll}
      onChange={(targetsAll) => onChange({ ...test, targetsAll })}
    />
  </>
);

function PowerDialog(which: { sheet: string; power: string }): JSX.Element {
  const { campaign, seats } = useApp();
  const powers = seats.all.value.find(({ id }) => id === which.sheet)?.monster?.powers;
  const power = powers?.find(({ id }) => id === which.power);
  if (!power) return <Dialog title="Power">This power has been removed.</Dialog>;
  const setTest = (test?: PowerTest): unknown => campaign.act({ type: "setPowerTest", ...which, test });
  const actions = (
    <>
      <Button class="danger" onClick={() => closeAfter(campaign.act({ type: "removePower", ...which }))}>
        Remove
      </Button>
      <Button class="primary" onClick={closeDialog}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Power" actions={actions}>
      {(["name", "text"] as const).map((field) => (
        <TextField
          key={field}
          label={field === "name" ? "Power’s name" : "What it does"}
          limit={field === "name" ? LINE_LIMIT : PASSAGE_LIMIT}
          value={power[field]}
          draft={`sheet/${which.sheet}/${power.id}/${field}`}
          onSave={(typing) => campaign.act({ type: "writePower", ...which, field, ...typing })}
        />
      ))}
      <Switch label="Calls for a test" on={!!power.test} onChange={(on) => setTest(on ? FIRST_TEST : undefined)} />
      {power.test && <TestChoices test={power.test} onChange={setTest} />}
    </Dialog>
  );
}

export function Powers({ sheet, powers = [] }: { sheet: string; powers?: Power[] }): JSX.Element {
  const { campaign, newId } = useApp();
  const edit = (power: string): void => openDialog(<PowerDialog sheet={sheet} power={power} />);
  async function add(power: string): Promise<void> {
    if (await campaign.act({ type: "addPower", sheet, power })) edit(power);
  }
  return (
    <Panel title="Powers">
      {powers.map((power) => (
        <Button key={power.id} class="option" hint={effectOf(power)} onClick={() => edit(power.id)}>
          {power.name.trim() || "Unnamed power"}
        </Button>
      ))}
      <Button icon="plus" onClick={() => add(newId())}>
        Add a power
      </Button>
    </Panel>
  );
}
