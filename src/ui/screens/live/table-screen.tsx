import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { findOnStage, titleOf } from "../../../campaign/campaign-state.ts";
import { diceLines } from "../../../campaign/entry-text.ts";
import { colorOf } from "../../../small-towns/colors.ts";
import { arithmeticOf, outcomeOf, totalOf } from "../../../small-towns/test.ts";
import { watchNews } from "../../../state/live-news.ts";
import type { NumberedEntry } from "../../../state/log.ts";
import { Toast } from "../../kit/toast.tsx";
import { slug } from "../../kit/words.ts";
import type { FeltDie } from "../../parts/dice/die.tsx";
import { shownDice } from "../../parts/dice/die.tsx";
import { Felt, Landing } from "../../parts/dice/felt.tsx";
import { feltDice } from "../../parts/dice/loose-faces.ts";
import { Isolated } from "../../parts/isolated.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { HealthBars } from "../../parts/sheets/health-bars.tsx";
import { conditionOf } from "../../parts/sheets/sheet-words.ts";
import { useApp } from "../../parts/use-app.ts";
import { loneRollOf } from "./news.tsx";

function diceOf({ roll, group, loose, initiative }: NumberedEntry): FeltDie[] {
  if (loose) return feltDice(loose);
  return (roll ? [roll] : (group ?? initiative?.flatMap(({ rolls }) => rolls.slice(0, 1)) ?? [])).flatMap(shownDice);
}

function Result({ entry }: { entry: NumberedEntry }): JSX.Element {
  const roll = loneRollOf(entry);
  return (
    <div class="verdict">
      <p>
        <Isolated text={entry.text} />
      </p>{" "}
      {roll && <strong class={slug(outcomeOf(roll))}>{outcomeOf(roll)}</strong>}{" "}
      {(roll ? [`${arithmeticOf(roll)} = ${totalOf(roll)}`] : diceLines(entry)).map((line, index) => (
        <p key={index} class="sum">
          <Isolated text={line} />
        </p>
      ))}
    </div>
  );
}

/** In a fight, its order. */
function Board(): JSX.Element {
  const { campaign, seats } = useApp();
  const state = campaign.state.value;
  const { fight } = state;
  const fighters = fight?.order.flatMap(({ sheet }) => findOnStage(state, sheet) ?? []) ?? [];
  const others = seats.party.value.filter((sheet) => !fighters.includes(sheet));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section class="board" tabIndex={0} aria-label={fight ? "Order of the fight" : "The party"}>
      <h1 dir="auto">{fight ? `Round ${fight.round}` : titleOf(state)}</h1>
      <ol>
        {[...fighters, ...others].map((sheet) => (
          <li
            key={sheet.id}
            class={sheet.level === "Gone" || (fight && others.includes(sheet)) ? "aside-from-it" : ""}
            style={{ "--own": colorOf(sheet) }}
            aria-current={sheet.id === fight?.turn || undefined}
          >
            <Emblem sheet={sheet} />
            <b dir="auto">{sheet.name}</b> <HealthBars sheet={sheet} /> <small>{conditionOf(sheet)}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** For a tablet or a TV that everyone can see. It shows only what has come from other phones, so never a secret. */
export function TableScreen(): JSX.Element {
  const app = useApp();
  const [last, setLast] = useState<NumberedEntry>();
  useLayoutEffect(
    () => watchNews(app, (entries) => setLast((old) => entries.findLast((one) => diceOf(one).length) ?? old), true),
    [],
  );
  return (
    <div class="table-screen">
      <Felt>
        <div class="felt-message">
          <Toast />
        </div>
        <Landing dice={last ? diceOf(last) : []} seed={String(last?.number)} thrown={!!last} />
        <div class="result" role="status" aria-label="Result">
          {last ? (
            <Result key={last.number} entry={last} />
          ) : (
            <div class="verdict">
              <strong>Porchlight</strong> <p>Every throw at the table lands here.</p>
            </div>
          )}
        </div>
      </Felt>
      <Board />
    </div>
  );
}
