import type { JSX } from "preact";
import { askOf } from "../../../murky/engine.ts";
import { holds, STAT_NAMES, STATS, STATUS_NAMES, type Stat } from "../../../murky/investigator.ts";
import type { Line } from "../../../murky/narration.ts";
import { needOf } from "../../../murky/needs.ts";
import { roundResultOf } from "../../../murky/readings.ts";
import type { State } from "../../../murky/steps.ts";
import { Felt, Landing } from "../../parts/dice/felt.tsx";
import { Creature } from "./creature.tsx";
import type { Throwing } from "./use-throw.ts";
import { Woods } from "./woods.tsx";
import "./conflict.css";

interface ConflictProps extends Pick<Throwing, "comingFace"> {
  /** This turn's. */
  lines: readonly Line[];
  state: State;
  /** Given this, the die can be flicked. */
  throwDie?: Throwing["throwDie"];
}

const lineFor = (lines: readonly Line[], stat: Stat): Line | undefined =>
  lines.find(({ round }) => round?.stat === stat);

function Rounds({ lines, state }: ConflictProps): JSX.Element {
  const ask = askOf(state);
  return (
    <ol class="rounds" aria-label="Rounds">
      {STATS.map((stat) => {
        const { round, die, tone = "plain" } = lineFor(lines, stat) ?? {};
        const isNext = ask.purpose === "round" && ask.stat === stat;
        return (
          <li key={stat} class={`${tone}-news`} aria-current={isNext && "step"}>
            {STAT_NAMES[stat]} {state.investigator.stats[stat]}
            {round && ` + ${die}`}{" "}
            {round ? (
              <b>{roundResultOf(round.events)}</b>
            ) : holds(state.investigator, stat) ? (
              <small class="danger">already {STATUS_NAMES[stat]}</small>
            ) : (
              <b aria-hidden="true">{isNext ? "?" : "·"}</b>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** The last die's sum, and the last thing that came of it. */
function closeOf({ round, die, reading }: Line): { headline: string; stakes: string; decides?: boolean } {
  const results = reading.split(" · ");
  const headline = results.pop() as string;
  const sum = round && die ? `${STAT_NAMES[round.stat]} ${round.total - die} + ${die} = ${round.total}` : "";
  return { headline, stakes: `${[sum, ...results].join(". ")}.` };
}

export function Conflict(props: ConflictProps): JSX.Element {
  const { lines, state, comingFace, throwDie } = props;
  const ask = askOf(state);
  const last = lines.at(-1) as Line;
  const { headline, stakes, decides } = ask.purpose === "round" ? needOf(state, ask.stat) : closeOf(last);
  const tones = STATS.map((stat) => lineFor(lines, stat)?.tone);
  const [isBeaten, isOutsmarted, isDominated] = tones.map((tone) => tone === "good");
  const count = (tone: string): number => tones.filter((one) => one === tone).length;
  const isDeadly = (decides || ask.kind === "nothing") && count("good") < 2;
  const face = comingFace ?? (last.round && last.die);
  return (
    <section class="conflict" aria-label="Conflict">
      <Felt class="facing">
        <div class="arena">
          <Woods class={isDeadly ? "deadly" : ""} label="The Creature">
            <Creature looming={count("bad") - count("good")} {...{ isBeaten, isOutsmarted, isDominated }} />
          </Woods>
          <Landing
            large
            dice={[{ kind: "base", face: face ?? 6 }]}
            seed="Conflict"
            waiting={!face}
            flick={{ canPickUp: () => !!throwDie, onHold() {}, onFlick: (_, velocity) => throwDie?.(velocity) }}
          />
        </div>
        <div class="need">
          <i>{last.text}</i>
          <p role="status" class="verdict">
            <strong>{headline}</strong> {stakes}
          </p>
        </div>
      </Felt>
      <Rounds {...props} />
    </section>
  );
}
