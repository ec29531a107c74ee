import type { JSX } from "preact";
import type { Roll } from "../../../campaign/campaign-state.ts";
import type { Outcome } from "../../../small-towns/chart.ts";
import { arithmeticOf, outcomeIfUnhurt, outcomeOf, totalOf } from "../../../small-towns/test.ts";
import { slug } from "../../kit/words.ts";

const CONSEQUENCES: Partial<Record<Outcome, (name: string) => string>> = {
  "Critical Failure": (name) => `A complication for ${name}.`,
  "Critical Success": (name) => `Breathing room for ${name}, maybe allies.`,
};

function injuryNote(roll: Roll): string | undefined {
  const unhurt = outcomeIfUnhurt(roll);
  return unhurt && `A ${unhurt}, if ${roll.name} were not ${roll.levelLabel ?? roll.level}.`;
}

export function Verdict({ roll }: { roll: Roll }): JSX.Element {
  const outcome = outcomeOf(roll);
  const notes = [CONSEQUENCES[outcome]?.(roll.name), injuryNote(roll)].filter(Boolean);
  const arithmetic = arithmeticOf(roll);
  const verb = roll.facingFear ? "faced fear" : roll.aim ? "attacked" : "rolled";
  return (
    <div class="verdict" style={{ "--letters": arithmetic.length + 5 }}>
      <strong class={slug(outcome)}>{outcome}</strong>{" "}
      <p>
        {arithmetic} = <b>{totalOf(roll)}</b>
      </p>{" "}
      <small>{notes.join(" ") || `${roll.name} ${verb}${roll.amendment ? " (amended)" : ""}`}</small>
    </div>
  );
}
