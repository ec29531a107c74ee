import type { Rotation } from "./geometry.ts";
import { clamp } from "./geometry.ts";
import { restingOn } from "./solids.ts";
/** Where dice may lie, in pixels. */
export interface Area {
  /** It is for a lone die, or is seen from across a room, so its dice are larger. */
  large?: boolean;
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Pose extends Point {
  /** Its height above the felt, in radii. */
  lift: number;
  rotation: Rotation;
}

export interface NumberedDie {
  face: number;
  /** Six unless given. */
  sides?: number;
}

/** From 0 up to 1. It only ever decides how dice look. */
export type Chance = () => number;

/** The same seed lays dice out the same way, so they stay put through a reload. */
export function chanceFrom(seed: string): Chance {
  let word = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x1000193), 0x811c9dc5);
  return () => {
    word += 0x9e3779b9;
    const mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
    word |= 0;
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

const LARGEST_RADIUS = 58;
const LONE_RADIUS = 76;
/** The share of the area that dice may fill, as squares, and still have room to roll. */
const MOST_FILLED = 0.56;

/** The radius of the circle that each die keeps to itself. */
export function radiusFor(count: number, { width, height, large }: Area): number {
  if (large && count === 1) return Math.min(LONE_RADIUS, height * 0.48, width * 0.4);
  const roomy = Math.sqrt((MOST_FILLED * width * height) / Math.max(count, width > 2 * height ? 4 : 6)) / 2;
  let radius = Math.min(large ? roomy * 0.8 : LARGEST_RADIUS, roomy, height * 0.4, width * 0.4);
  while (radius > 1 && Math.floor(width / radius / 2) * Math.floor(height / radius / 2) < count) radius *= 0.96;
  return radius;
}

/** A cube lies at an angle, so that two of its sides show. A number stays easy to read. */
export function restingRotation({ face, sides = 6 }: NumberedDie, chance: Chance): Rotation {
  const quarter = Math.PI / 2;
  return restingOn(
    sides,
    face,
    sides === 6 ? (Math.floor(chance() * 4) + 0.15 + chance() * 0.7) * quarter : (chance() - 0.5) * 0.8,
  );
}

/** Each die somewhere in a cell of its own. */
export function scatter(dice: readonly NumberedDie[], area: Area, chance: Chance): Pose[] {
  const radius = radiusFor(dice.length, area);
  const [columns = 1, rows = 1] = [area.width, area.height].map((length) =>
    Math.max(1, Math.floor(length / radius / 2)),
  );
  const cells = Array.from({ length: columns * rows }, (_, cell) => cell);
  const within = (cell: number, length: number): number => cell * length + radius + chance() * (length - 2 * radius);
  return dice.map((die) => {
    const [cell = 0] = cells.splice(Math.floor(chance() * cells.length), 1);
    const [x, y] = [
      within(cell % columns, area.width / columns),
      within(Math.floor(cell / columns), area.height / rows),
    ];
    return { x, y, lift: 0, rotation: restingRotation(die, chance) };
  });
}

/** Tidy rows around `center`, or as near it as fits. With `huddled` they bunch up, as in a hand. */
export function gather(count: number, area: Area, center: Point, huddled: boolean): Point[] {
  const pitch = 2 * radiusFor(count, area) * (huddled ? 0.86 : 1);
  const [mostColumns = 1, mostRows = 1] = [area.width, area.height].map((length) =>
    Math.max(1, Math.floor(length / pitch)),
  );
  const rows = Math.max(Math.ceil(count / mostColumns), huddled ? Math.min(mostRows, Math.round(Math.sqrt(count))) : 1);
  const columns = Math.ceil(count / rows);
  const middle = (wished: number, cells: number, length: number): number =>
    clamp(wished, (cells * pitch) / 2, length - (cells * pitch) / 2);
  const [x, y] = [middle(center.x, columns, area.width), middle(center.y, Math.ceil(count / columns), area.height)];
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: x + ((index % columns) - (inRow - 1) / 2) * pitch,
      y: y + (row - (Math.ceil(count / columns) - 1) / 2) * pitch,
    };
  });
}
