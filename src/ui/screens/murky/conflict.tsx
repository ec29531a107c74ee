import type { JSX } from "preact";
import { askOf } from "../../../murky/engine.ts";
import { STAT_NAMES, STATS } from "../../../murky/investigator.ts";
import type { Line } from "../../../murky/narration.ts";
import { roundResultOf, stakesOf, writeStakes } from "../../../murky/readings.ts";
import type { State } from "../../../murky/steps.ts";
import { Die } from "../../parts/dice/die.tsx";
import { Felt, Landing } from "../../parts/dice/felt.tsx";
import { useApp } from "../../parts/use-app.ts";

import "./conflict.css";

export function Conflict({ lines, state }: { lines: readonly Line[]; state: State }): JSX.Element {
  const ask = askOf(state);
  const { ownDice } = useApp().prefs.value;
  const fought = lines.findLast(({ round }) => round);
  return (
    <section class="conflict" aria-label="Conflict">
      <Felt class="facing">
        <svg class="eyes" viewBox="0 0 120 24" role="img" aria-label="The Creature">
          <path d="M8 2q26 2 40 18Q18 27 8 2M112 2Q86 4 72 20q30 7 40-18" />
          <path d="M29 6q5 7 1 15-5-7-1-15M91 6q-5 7-1 15 5-7 1-15" />
        </svg>
        <Landing
          dice={[{ kind: "base", face: fought?.die ?? 6 }]}
          seed={`${lines.length}`}
          waiting={!fought}
          thrown={!!fought && !ownDice}
        />
      </Felt>
      {STATS.map((stat) => {
        const line = lines.find(({ round }) => round?.stat === stat);
        const isNext = ask.purpose === "round" && ask.stat === stat;
        const value = state.investigator.stats[stat];
        return (
          <div key={stat} class={line ? `round ${line.tone}-news` : isNext ? "round" : "round unfought"}>
            {line?.die ? <Die kind="base" face={line.die} /> : <span class="die-slot" />}
            <p>
              <b>
                {STAT_NAMES[stat]} {value}
                {line?.round && ` + ${line.die} = ${line.round.total}: ${roundResultOf(line.round.events)}`}
              </b>{" "}
              <small>{writeStakes(line?.round?.stakes ?? (isNext ? stakesOf(state) : []), roundResultOf)}</small>
            </p>
          </div>
        );
      })}
    </section>
  );
}
