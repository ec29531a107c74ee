import type { Rotation, Vector } from "./geometry.ts";
import { about, cross, dot, followedBy, plus, rotated, scaled, UP, unit } from "./geometry.ts";
export interface Face {
  normal: Vector;
  /** The directions of its marks. */
  right: Vector;
  down: Vector;
  center: Vector;
  /** In order around its edge. */
  corners: Vector[];
  /** From its center to its nearest edge. */
  inradius: number;
}

/** A die with sharp corners, the farthest of them one unit from its middle. */
export type Solid = readonly Face[];

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const SIGNS = [1, -1];

const cyclesOf = (b: number, c: number): Vector[] =>
  SIGNS.flatMap((one) =>
    SIGNS.flatMap((other): Vector[] => [
      [0, one * b, other * c],
      [other * c, 0, one * b],
      [one * b, other * c, 0],
    ]),
  );

const CORNERS_OF_A_CUBE = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z): Vector => [x, y, z])));

/** By how many faces a solid has, the way that each one points. A cube's opposite faces add up to 7. */
const NORMALS: Record<number, Vector[]> = {
  4: CORNERS_OF_A_CUBE.filter(([x, y, z]) => x * y * z > 0),
  6: [
    [0, 0, 1],
    [1, 0, 0],
    [0, 1, 0],
    [0, -1, 0],
    [-1, 0, 0],
    [0, 0, -1],
  ],
  8: CORNERS_OF_A_CUBE,
  10: Array.from(
    { length: 10 },
    (_, step): Vector => [Math.cos(step * 0.2 * Math.PI), Math.sin(step * 0.2 * Math.PI), step % 2 ? 0.85 : -0.85],
  ),
  12: cyclesOf(1, GOLDEN),
  20: [...CORNERS_OF_A_CUBE, ...cyclesOf(GOLDEN, 1 / GOLDEN)],
};

const TOUCHING = 1e-6;

/** Wherever three faces meet without passing through a fourth. */
function cornersOf(normals: Vector[]): Vector[] {
  const corners: Vector[] = [];
  for (const [first, a] of normals.entries()) {
    for (const [second, b] of normals.slice(0, first).entries()) {
      for (const c of normals.slice(0, second)) {
        const corner = scaled(plus(plus(cross(a, b), cross(b, c)), cross(c, a)), 1 / dot(a, cross(b, c)));
        const isInside = normals.every((normal) => dot(normal, corner) < 1 + TOUCHING);
        if (isInside && corners.every((known) => Math.hypot(...plus(known, corner, -1)) > TOUCHING))
          corners.push(corner);
      }
    }
  }
  return corners;
}

function faceOf(normal: Vector, allCorners: Vector[], scale: number, isSquare: boolean): Face {
  const offsets = allCorners
    .filter((corner) => dot(corner, normal) > 1 - TOUCHING)
    .map((corner) => plus(corner, normal, -1));
  const reach = Math.max(...offsets.map((offset) => Math.hypot(...offset)));
  const farthest = offsets.find((offset) => Math.hypot(...offset) > reach - TOUCHING) as Vector;
  // A number stands under its face's farthest corner, and pips line up with the edges.
  const down = unit(rotated(scaled(farthest, -1), about(normal, isSquare ? Math.PI / 4 : 0)));
  const right = cross(down, normal);
  const angleOf = (offset: Vector): number => Math.atan2(dot(offset, down), dot(offset, right));
  offsets.sort((one, other) => angleOf(one) - angleOf(other));
  const toEdges = offsets.map((offset, index) => Math.hypot(...plus(offset, offsets.at(index - 1) as Vector)) / 2);
  const corners = offsets.map((offset) => scaled(plus(offset, normal), scale));
  return { normal, right, down, center: scaled(normal, scale), corners, inradius: Math.min(...toEdges) * scale };
}

const solids = new Map<number, Solid>();

/** A d3 is a cube, and a d100 borrows the d20's shape. */
export function solidFor(sides: number): Solid {
  const count = sides === 3 ? 6 : Math.min(sides, 20);
  if (!solids.has(count)) {
    const normals = (NORMALS[count] as Vector[]).map(unit);
    const corners = cornersOf(normals);
    const scale = 1 / Math.max(...corners.map((corner) => Math.hypot(...corner)));
    solids.set(
      count,
      normals.map((normal) => faceOf(normal, corners, scale, count === 6)),
    );
  }
  return solids.get(count) as Solid;
}

/** What is printed on a face. A d100 has too few, so only the one that it lands on has a number. */
export function numberOn(sides: number, faceIndex: number, landsOn: number): number | undefined {
  if (sides <= 20) return (faceIndex % sides) + 1;
  return faceIndex === (landsOn - 1) % 20 ? landsOn : undefined;
}

/** The die lying with that number on top, upright but for `yaw`. */
export function restingOn(sides: number, number: number, yaw: number): Rotation {
  const solid = solidFor(sides);
  const { normal, right } = solid[(number - 1) % solid.length] as Face;
  const axis = cross(normal, UP);
  const faceUp = about(Math.hypot(...axis) < TOUCHING ? [1, 0, 0] : axis, Math.acos(normal[2]));
  const [x, y] = rotated(right, faceUp);
  return followedBy(faceUp, about(UP, yaw - Math.atan2(y, x)));
}
