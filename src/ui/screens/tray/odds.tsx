import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { OUTCOMES, oddsOf } from "../../../small-towns/chart.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { bonusOf } from "../../../small-towns/test.ts";
import type { Setup } from "../../../state/next-roll.ts";
import { percent, slug } from "../../kit/words.ts";
import { SHORT_OUTCOMES } from "../../parts/rule-notes.ts";
import { useApp } from "../../parts/use-app.ts";

const oddsText = (chance: number): string => percent(chance, Number.isInteger(chance) ? 0 : 1);

export function Odds({ sheet: { level, fear }, setup }: { sheet: Sheet; setup: Setup }): JSX.Element {
  const { campaign } = useApp();
  const { naturalCriticals } = campaign.settings.value;
  const bonus = bonusOf(setup);
  const { focusCount } = setup;
  return useMemo(() => {
    const odds = level === "Gone" ? undefined : oddsOf(focusCount, fear, bonus, { level, naturalCriticals });
    const chances = OUTCOMES.map((outcome) => (odds ? odds.ways[outcome] / odds.outOf : 0));
    return (
      <section class="odds" aria-label="Odds of the next roll">
        <div class="spread">
          {OUTCOMES.map(
            (outcome, index) =>
              !!chances[index] && <i key={outcome} class={slug(outcome)} style={{ flexGrow: chances[index] * 100 }} />,
          )}
        </div>
        {OUTCOMES.map((outcome, index) => (
          <p key={outcome} class={slug(outcome)} title={outcome}>
            <small>{SHORT_OUTCOMES[index]}</small> <b>{odds ? oddsText(chances[index] ?? 0) : "–"}</b>
          </p>
        ))}
      </section>
    );
  }, [level, fear, bonus, focusCount, naturalCriticals]);
}
