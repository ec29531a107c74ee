import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { answerOf, groupOf } from "../../../campaign/calls.ts";
import type { CampaignState } from "../../../campaign/campaign-state.ts";
import { findOnStage, titleOf } from "../../../campaign/campaign-state.ts";
import { diceLines } from "../../../campaign/entry-text.ts";
import { arithmeticOf, outcomeOf, totalOf } from "../../../small-towns/test.ts";
import { lastThrowQuery } from "../../../state/live-news.ts";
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
import { useQuery } from "../../parts/use-query.ts";
import { loneRollOf } from "./news.tsx";
import "./table-screen.css";

const ROOMY_ROWS = 6;

function diceOf({ roll, group, loose, initiative }: NumberedEntry): FeltDie[] {
  if (loose) return feltDice(loose);
  return (roll ? [roll] : (group ?? initiative?.flatMap(({ rolls }) => rolls.slice(0, 1)) ?? [])).flatMap(shownDice);
}

/** An answer to a called roll is shown with the others so far. */
function withOtherAnswers(state: CampaignState, entry: NumberedEntry): NumberedEntry {
  const { call } = state;
  if (!call || !(entry.group ?? entry.initiative) || !entry.sheets.every((id) => answerOf(call, id))) return entry;
  const initiative = call.sheets.flatMap((id) => {
    const dice = answerOf(call, id)?.initiative;
    return dice ? { name: findOnStage(state, id)?.name ?? "", rolls: [dice] } : [];
  });
  return { ...entry, group: groupOf(call)?.rolls, initiative };
}

function Result({ thrown }: { thrown: NumberedEntry }): JSX.Element {
  const entry = withOtherAnswers(useApp().campaign.state.value, thrown);
  const roll = loneRollOf(entry);
  return (
    <div class="verdict">
      <p>
        <Isolated text={entry.text} />
      </p>{" "}
      {roll && <strong class={slug(outcomeOf(roll))}>{outcomeOf(roll)}</strong>}{" "}
      <div class="sums">
        {(roll ? [`${arithmeticOf(roll)} = ${totalOf(roll)}`] : diceLines(entry)).map((line, index) => (
          <p key={index}>
            <Isolated text={line} />{" "}
          </p>
        ))}
      </div>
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
  const list = useRef<HTMLOListElement>(null);
  // Nobody is there to scroll it.
  useLayoutEffect(
    () => list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "center" }),
    [fight?.turn],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section class="board" tabIndex={0} aria-label={fight ? "Order of the fight" : "The party"}>
      <h1 dir="auto">{fight ? `Round ${fight.round}` : titleOf(state)}</h1>
      <ol ref={list} class={fighters.length + others.length > ROOMY_ROWS ? "crowded" : ""}>
        {[...fighters, ...others].map((sheet) => (
          <li
            key={sheet.id}
            class={sheet.level === "Gone" || (fight && others.includes(sheet)) ? "aside-from-it" : ""}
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
  const last = useQuery(lastThrowQuery(app));
  return (
    <div class="table-screen">
      <Felt>
        <div class="felt-message">
          <Toast />
        </div>
        <Landing dice={last ? diceOf(last) : []} seed={String(last?.number)} thrown={!!last} large />
        <div class="result" role="status" aria-label="Result">
          {last ? (
            <Result key={last.number} thrown={last} />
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
