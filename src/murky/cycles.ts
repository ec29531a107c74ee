/** A point in a game graph that may have cycles. One with nothing `next` has a known chance. */
export interface Node {
  chance: number;
  readonly next: Node[];
  /** The option being tried, at a choice. Null where a die picks evenly among `next`. */
  pick: Node | null;
  /** From 1 up if a cycle returns here, naming this node's column in the equations. Otherwise 0. */
  unknown: number;
  /** Where this node's row starts in `rows`. */
  row: number;
}

/** Gains smaller than this are rounding, and chasing them could swap two equal options for ever. */
const ROUNDING = 1e-13;

/** A row per node, giving its chance as a constant (column 0) plus a multiple of each unknown. Reused for speed. */
let rows = new Float64Array();

function addRow(to: number, from: number, weight: number, width: number): void {
  const cells = rows;
  for (let column = 0; column < width; column++) {
    (cells[to + column] as number) += weight * (cells[from + column] as number);
  }
}

function addTerm(row: number, node: Node, weight: number, width: number): void {
  if (node.unknown) (rows[row + node.unknown] as number) += weight;
  else if (node.next.length) addRow(row, node.row, weight, width);
  else (rows[row] as number) += weight * node.chance;
}

/** Neighbouring faces often lead to the same node, and are then added as one term. */
function addFaces(row: number, faces: readonly Node[], width: number): void {
  for (let face = 0, run = 1; face < faces.length; face++, run++) {
    if (face + 1 < faces.length && faces[face] === faces[face + 1]) continue;
    addTerm(row, faces[face] as Node, run / faces.length, width);
    run = 0;
  }
}

function writeEquations(nodes: readonly Node[], width: number): void {
  if (rows.length < nodes.length * width) rows = new Float64Array(nodes.length * width);
  rows.fill(0, 0, nodes.length * width);
  let row = 0;
  for (const node of nodes) {
    node.row = row;
    if (node.pick) addTerm(row, node.pick, 1, width);
    else addFaces(row, node.next, width);
    row += width;
  }
}

/** Gauss-Jordan elimination. It needs no pivoting, because every cycle has some chance of being left. */
function solveEquations(unknowns: readonly Node[], width: number): void {
  for (const { row, unknown } of unknowns) {
    const returns = rows[row + unknown] as number;
    rows[row + unknown] = 0;
    addRow(row, row, returns / (1 - returns), width);
    for (const other of unknowns) {
      const weight = rows[other.row + unknown] as number;
      rows[other.row + unknown] = 0;
      if (weight) addRow(other.row, row, weight, width);
    }
  }
  for (const node of unknowns) node.chance = rows[node.row] as number;
}

/** Works out the remaining chances, and says whether any choice turned out to have a better option. */
function improvePicks(nodes: readonly Node[]): boolean {
  let improved = false;
  for (const node of nodes) {
    let total = 0;
    for (const next of node.next) {
      total += next.chance;
      if (node.pick && next.chance > node.pick.chance + ROUNDING) {
        node.pick = next;
        improved = true;
      }
    }
    node.chance = node.pick ? node.pick.chance : total / node.next.length;
  }
  return improved;
}

/**
 * Gives every node its exact chance under best play, by policy iteration.
 * Each of `nodes` must come after all that it leads to, apart from the `unknowns`.
 */
export function solveCycles(nodes: readonly Node[], unknowns: readonly Node[]): void {
  const width = unknowns.length + 1;
  do {
    writeEquations(nodes, width);
    solveEquations(unknowns, width);
  } while (improvePicks(nodes));
}
