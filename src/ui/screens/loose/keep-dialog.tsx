import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type DiceGroup, type Handful, sizeOf, tidied } from "../../../dice/handful.ts";
import { MAX_LOOSE_DICE } from "../../../dice/loose.ts";
import { notationOf } from "../../../dice/write-notation.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeDialog } from "../../kit/dialog-stack.tsx";
import { Choice, Stepper } from "../../kit/forms.tsx";

const RULES = ["All", "Highest", "Lowest"] as const;
type Rule = (typeof RULES)[number];

interface GroupProps {
  group: DiceGroup;
  /** How many more dice the handful can take. */
  room: number;
  onChange(group: DiceGroup): void;
}

function GroupRules({ group, room, onChange }: GroupProps): JSX.Element {
  const { count, sides, subtracted, keep } = group;
  const name = `${subtracted ? "subtracted " : ""}d${sides}`;
  function choose(rule: Rule): void {
    if (rule === "All") onChange({ ...group, keep: undefined });
    // Keeping the better of one die means rolling a second, as for advantage.
    else if (count < 2) onChange({ ...group, count: 2, keep: { count: 1, lowest: rule === "Lowest" } });
    else onChange({ ...group, keep: { count: keep?.count ?? count - 1, lowest: rule === "Lowest" } });
  }
  function setCount(next: number): void {
    onChange({
      ...group,
      count: next,
      keep: keep && next > 1 ? { ...keep, count: Math.min(keep.count, next - 1) } : undefined,
    });
  }
  return (
    <section class="panel stack options group-rules" aria-label={name}>
      <Stepper label={`${name} rolled`} value={count} most={count + room} onStep={(by) => setCount(count + by)} />
      <Choice<Rule>
        label="Keep"
        options={count + room > 1 ? RULES : RULES.slice(0, 1)}
        value={keep ? (keep.lowest ? "Lowest" : "Highest") : "All"}
        onChoose={choose}
      />
      <Stepper
        label={`${name} kept`}
        value={keep?.count ?? count}
        least={keep ? 1 : count}
        most={keep ? count - 1 : count}
        onStep={(by) => keep && onChange({ ...group, keep: { ...keep, count: keep.count + by } })}
      />
    </section>
  );
}

export function KeepDialog({ handful, onChange }: { handful: Handful; onChange(handful: Handful): void }): JSX.Element {
  // Not tidied while the dialog is open, or a group could merge or vanish under the finger.
  const [edited, setEdited] = useState(handful);
  function change(index: number, group: DiceGroup): void {
    const next = { ...edited, groups: edited.groups.with(index, group) };
    setEdited(next);
    onChange(tidied(next));
  }
  const actions = (
    <Button class="primary" hint={notationOf(tidied(edited)) || "No dice"} onClick={closeDialog}>
      Done
    </Button>
  );
  return (
    <Dialog title="Dice to keep" actions={actions}>
      {edited.groups.map((group, index) => (
        <GroupRules
          key={index}
          group={group}
          room={MAX_LOOSE_DICE - sizeOf(edited)}
          onChange={(changed) => change(index, changed)}
        />
      ))}
    </Dialog>
  );
}
