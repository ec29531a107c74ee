import type { JSX } from "preact";
import { goneMessage } from "../../../campaign/rolls.ts";
import { HOUSE_RULES } from "../../../campaign/settings.ts";
import { CHART, OUTCOMES, type Outcome } from "../../../small-towns/chart.ts";
import type { Chances, Influence, Prospect } from "../../../small-towns/odds.ts";
import { chancesOf, influencesOn, spreadOf, totalsFor } from "../../../small-towns/odds.ts";
import { levelName, type Sheet } from "../../../small-towns/sheet.ts";
import { SHORT_OUTCOMES } from "../../../small-towns/terms.ts";
import { bonusOf } from "../../../small-towns/test.ts";
import type { Setup } from "../../../state/next-roll.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { Switch } from "../../kit/forms.tsx";
import { diceCount, percent, signed, slug } from "../../kit/words.ts";
import { HOUSE_RULE_NOTES } from "../../parts/rule-notes.ts";
import { useApp } from "../../parts/use-app.ts";
import "./odds-dialog.css";

const TITLE = "Why these odds?";
const MOST_LABELS = 13;

const chanceText = (chance: number): string => percent(chance, Number.isInteger(chance) ? 0 : 1);
const totalText = (total: number): string => `${total}`.replace("-", "−");
const successIn = (chances: Chances): number => chances.Success + chances["Critical Success"];

function rangeText(outcome: Outcome, prospect: Prospect): string {
  const range = totalsFor(outcome, prospect);
  const double = outcome === "Critical Failure" ? "double 1" : "double 6";
  if (!range) return double;
  const { least, most } = range;
  if (least === -Infinity) {
    return prospect.naturalCriticals && outcome === "Critical Failure" ? `≤ ${most}, ${double}` : `≤ ${most}`;
  }
  if (most === Infinity) return `≥ ${least}`;
  return least === most ? `${least}` : `${least}–${most}`;
}

function Spread({ prospect }: { prospect: Prospect }): JSX.Element {
  const spread = spreadOf(prospect);
  const likeliest = spread.reduce((best, next) => (next.chance > best.chance ? next : best));
  const labelEvery = [1, 2, 5].find((step) => spread.length <= step * MOST_LABELS) ?? 10;
  const [lowest, highest] = [spread[0], spread.at(-1)].map((end) => totalText(end?.total ?? 0));
  return (
    <div
      class="totals-spread"
      role="img"
      aria-label={`Totals run from ${lowest} to ${highest}, and are likeliest around ${totalText(likeliest.total)}`}
    >
      {spread.map(({ total, chances }) => (
        <div key={total}>
          {OUTCOMES.filter((outcome) => chances[outcome]).map((outcome) => (
            <i
              key={outcome}
              class={slug(outcome)}
              style={{ height: `${(chances[outcome] / likeliest.chance) * 100}%` }}
            />
          ))}
          {total % labelEvery === 0 && <span>{totalText(total)}</span>}
        </div>
      ))}
    </div>
  );
}

function ChartRow({ prospect }: { prospect: Prospect }): JSX.Element {
  const chances = chancesOf(prospect);
  return (
    <ul class="chart-row" aria-label="How the totals read">
      {OUTCOMES.map((outcome, index) => (
        <li key={outcome} class={slug(outcome)}>
          <span>{SHORT_OUTCOMES[index]}</span> <small>{rangeText(outcome, prospect)}</small>{" "}
          <b>{chanceText(chances[outcome])}</b>
        </li>
      ))}
    </ul>
  );
}

const Shift = ({ from, to }: { from: number; to: number }): JSX.Element =>
  chanceText(from) === chanceText(to) ? (
    <small>no change</small>
  ) : (
    <>
      <small>{chanceText(from)} →</small> <b>{chanceText(to)}</b>
    </>
  );

function influenceName({ factor, inPlay, present }: Influence, sheet: Sheet, { focus }: Setup): string {
  if (factor === "level") return `${inPlay ? "Being" : "If"} ${levelName(sheet, present.level)}`;
  if (factor === "bonus") return inPlay ? `The ${signed(present.bonus)}` : "With a specialty";
  const kind = factor === "fearDice" ? "Fear" : (focus ?? "Focus");
  return inPlay ? diceCount(present[factor], `${kind} `) : `With a ${kind} die`;
}

function Influences({ prospect, sheet, setup }: { prospect: Prospect; sheet: Sheet; setup: Setup }): JSX.Element {
  const influences = influencesOn(prospect).toSorted((a, b) => Number(b.inPlay) - Number(a.inPlay));
  return (
    <table class="influences">
      <thead>
        <tr>
          <th>What moves them</th>
          <th class="critical-failure">Critical Failure</th>
          <th class="success">Success or better</th>
        </tr>
      </thead>
      <tbody>
        {influences.map((influence) => {
          const [absent, present] = [chancesOf(influence.absent), chancesOf(influence.present)];
          return (
            <tr key={influence.factor} class={influence.inPlay ? "in-play" : ""}>
              <th scope="row">{influenceName(influence, sheet, setup)}</th>
              <td>
                <Shift from={absent["Critical Failure"]} to={present["Critical Failure"]} />
              </td>
              <td>
                <Shift from={successIn(absent)} to={successIn(present)} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function NaturalCriticals({ prospect }: { prospect: Prospect }): JSX.Element {
  const { campaign } = useApp();
  // With two plain dice the rule changes nothing, so it is shown where it would matter.
  const isPlain = !prospect.fearDice && !prospect.focusDice && !prospect.bonus;
  const example = isPlain ? { ...prospect, fearDice: 1 } : prospect;
  const byBook = chancesOf({ ...example, naturalCriticals: false });
  const byRule = chancesOf({ ...example, naturalCriticals: true });
  const compared = (outcome: Outcome): JSX.Element => (
    <>
      <b class={slug(outcome)}>{chanceText(byRule[outcome])}</b> {outcome} instead of {chanceText(byBook[outcome])}
    </>
  );
  return (
    <div class="house-rule">
      <Switch
        label={HOUSE_RULES.naturalCriticals}
        hint={`A house rule for this campaign. ${HOUSE_RULE_NOTES.naturalCriticals}`}
        on={prospect.naturalCriticals}
        onChange={(on) => campaign.act({ type: "setHouseRule", rule: "naturalCriticals", on })}
      />
      <p>
        {isPlain ? "With a Fear die" : "On this roll"} it gives {compared("Critical Failure")}, and{" "}
        {compared("Critical Success")}.
      </p>
    </div>
  );
}

function formulaOf({ focusDice, fearDice, bonus }: Prospect, { focus }: Setup): string {
  const terms = [
    focusDice && `+ ${focusDice} ${focus}`,
    fearDice && `− ${fearDice} Fear`,
    bonus && `${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)}`,
  ];
  return ["2d6", ...terms.filter(Boolean)].join(" ");
}

export function OddsDialog(): JSX.Element {
  const { campaign, seats, nextRoll } = useApp();
  const sheet = seats.selected.value;
  const setup = nextRoll.setup.value;
  const { level } = sheet;
  if (level === "Gone") {
    return (
      <Dialog title={TITLE}>
        <p>{goneMessage(sheet)}</p>
      </Dialog>
    );
  }
  const { naturalCriticals } = campaign.settings.value;
  const prospect = {
    level,
    naturalCriticals,
    focusDice: setup.focusCount,
    fearDice: sheet.fear,
    bonus: bonusOf(setup),
  };
  const { focusPenalty } = CHART[level];
  return (
    <Dialog title={TITLE}>
      <p class="aside">
        <b class="odds-formula">{formulaOf(prospect, setup)}</b> on the {levelName(sheet)} chart
        {focusPenalty > 0 && `, which also takes ${diceCount(focusPenalty)} from each Focus`}.
      </p>
      <Spread prospect={prospect} />
      <ChartRow prospect={prospect} />
      <div class="influences-frame">
        <Influences prospect={prospect} sheet={sheet} setup={setup} />
      </div>
      <NaturalCriticals prospect={prospect} />
    </Dialog>
  );
}
