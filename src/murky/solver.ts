import { type Node, solveCycles } from "./cycles.ts";
import { advance, askOf, isBetweenTurns } from "./engine.ts";
import { positionKey, STAGE_COUNT, STATUS_SETS, stageKey } from "./state-keys.ts";
import type { Choice, Move, State } from "./steps.ts";

/** Only the starts of turns are kept, as the rest is quick to work out from them. 0 means not yet solved. */
const turnStartChances = new Float64Array(STAGE_COUNT * STATUS_SETS);

/** By position. Neighbouring stages mostly agree on what is best, so starting from the last one saves iterations. */
const lastPicks: number[] = [];

const better = (one: Node, other: Node): Node => (other.chance > one.chance ? other : one);

const UNFINISHED = -1;
const NOWHERE: Node[] = [];
const nodeOf = (chance: number, next: Node[]): Node => ({ chance, next, pick: null, unknown: 0, row: UNFINISHED });

/** Tries every answer from `first` for as long as play stays in its stage. Later stages are solved on the way. */
function solveStage(first: State): number {
  const stage = stageKey(first.investigator);
  const byPosition: Node[] = [];
  const nodes: Node[] = [];
  const unknowns: Node[] = [];
  const choices: [position: number, node: Node][] = [];
  const turnStarts: [statuses: number, node: Node][] = [];

  function explore(state: State): Node {
    const position = positionKey(state);
    const seen = byPosition[position];
    if (seen) {
      if (seen.row === UNFINISHED) seen.unknown ||= unknowns.push(seen);
      return seen;
    }
    const { step, investigator } = state;
    const { moves } = step;
    const node = nodeOf(0, new Array(moves.length));
    byPosition[position] = node;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index] as Move;
      if (index > 0 && move === moves[index - 1]) {
        node.next[index] = node.next[index - 1] as Node;
        continue;
      }
      const next = move(investigator);
      const stays =
        next.step.moves.length > 0 && (next.investigator === investigator || stageKey(next.investigator) === stage);
      node.next[index] = stays ? explore(next) : nodeOf(winChance(next), NOWHERE);
    }
    if (step.ask.kind === "choice") {
      node.pick = node.next.reduce(better, node.next[lastPicks[position] ?? 0] as Node);
      choices.push([position, node]);
    }
    if (isBetweenTurns(state)) turnStarts.push([investigator.statuses, node]);
    node.row = nodes.push(node);
    return node;
  }

  const root = explore(first);
  solveCycles(nodes, unknowns);
  for (const [position, node] of choices) lastPicks[position] = node.next.indexOf(node.pick as Node);
  for (const [statuses, node] of turnStarts) turnStartChances[stage * STATUS_SETS + statuses] = node.chance;
  return root.chance;
}

/** The exact chance of winning from any state with best play. What one call works out speeds up all later ones. */
export function winChance(state: State): number {
  const ask = askOf(state);
  if (ask.kind === "nothing") return ask.ending === "won" ? 1 : 0;
  const known =
    isBetweenTurns(state) && turnStartChances[stageKey(state.investigator) * STATUS_SETS + state.investigator.statuses];
  return known || solveStage(state);
}

export interface OptionChance {
  choice: Choice;
  chance: number;
}

/** The chance after each option, in the order offered. Empty unless the state asks for a choice. */
export function optionChances(state: State): OptionChance[] {
  const ask = askOf(state);
  if (ask.kind !== "choice") return [];
  return ask.options.map((choice) => ({ choice, chance: winChance(advance(state, choice)) }));
}

/**
 * Rounding varies with the order of the solver's work, and stays under 1e-12. In the book's county no real difference
 * between options is under 1e-8. So every phone sees the same ties.
 */
const TIE = 1e-10;

/** The options that no other beats, in the order offered. */
export function bestChoices(state: State): Choice[] {
  const options = optionChances(state);
  const best = Math.max(...options.map(({ chance }) => chance));
  return options.filter(({ chance }) => best - chance < TIE).map(({ choice }) => choice);
}
