import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { OUTCOMES, oddsOf } from "../../../small-towns/chart.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { SHORT_OUTCOMES } from "../../../small-towns/terms.ts";
import { bonusOf } from "../../../small-towns/test.ts";
import type { Setup } from "../../../state/next-roll.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { lazy } from "../../kit/lazy.tsx";
import { percent, slug } from "../../kit/words.ts";
import { useApp } from "../../parts/use-app.ts";

const OddsDialog = lazy(() => import("./odds-dialog.tsx"), "OddsDialog");

const oddsText = (chance: number): string => percent(chance, Number.isInteger(chance) ? 0 : 1);

/** Each outcome's share of the bar is its chance. The figures show where they fit, and a tap explains them. */
export function Odds({ sheet: { level, fear }, setup }: { sheet: Sheet; setup: Setup }): JSX.Element {
  const { naturalCriticals } = useApp().campaign.settings.value;
  const bonus = bonusOf(setup);
  const { focusCount } = setup;
  return useMemo(() => {
    const odds = level === "Gone" ? undefined : oddsOf(focusCount, fear, bonus, { level, naturalCriticals });
    return (
      <section class="odds" aria-label="Odds of the next roll">
        {OUTCOMES.map((outcome, index) => {
          const chance = odds ? odds.ways[outcome] / odds.outOf : 0;
          const fits = chance > 0.3 ? " roomy" : chance > 0.14 ? " snug" : chance ? "" : " unseen";
          return (
            <p key={outcome} class={slug(outcome) + fits} style={{ flexGrow: chance * 100 }}>
              <small>{SHORT_OUTCOMES[index]}</small> <b>{oddsText(chance)}</b>
            </p>
          );
        })}
        <Button label="Why these odds?" disabled={!odds} onClick={() => openDialog(<OddsDialog />)} />
      </section>
    );
  }, [level, fear, bonus, focusCount, naturalCriticals]);
}
