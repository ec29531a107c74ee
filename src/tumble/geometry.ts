/** x runs right, y down the screen, and z toward the player. */
export type Vector = readonly [x: number, y: number, z: number];

/** A unit quaternion. */
export type Rotation = readonly [x: number, y: number, z: number, w: number];

export const UP: Vector = [0, 0, 1];
export const NO_ROTATION: Rotation = [0, 0, 0, 1];

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** `a`, plus `b` so many times. */
export const plus = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];

export const scaled = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];

export const unit = (a: Vector): Vector => scaled(a, 1 / Math.hypot(...a));

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export function about(axis: Vector, angle: number): Rotation {
  const length = Math.hypot(...axis);
  return length ? [...scaled(axis, Math.sin(angle / 2) / length), Math.cos(angle / 2)] : NO_ROTATION;
}

/** `first`, then `second`. */
export const followedBy = ([x, y, z, w]: Rotation, [a, b, c, d]: Rotation): Rotation => [
  d * x + a * w + b * z - c * y,
  d * y + b * w + c * x - a * z,
  d * z + c * w + a * y - b * x,
  d * w - a * x - b * y - c * z,
];

export const reversed = ([x, y, z, w]: Rotation): Rotation => [-x, -y, -z, w];

export function rotated(point: Vector, [x, y, z, w]: Rotation): Vector {
  const twice = scaled(cross([x, y, z], point), 2);
  return plus(plus(point, twice, w), cross([x, y, z], twice));
}

/** Part of the short way from one rotation to another. */
export function between(from: Rotation, to: Rotation, share: number): Rotation {
  const sign = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3] < 0 ? -1 : 1;
  const [x = 0, y = 0, z = 0, w = 1] = from.map((part, index) => mix(part, sign * (to[index] as number), share));
  const length = Math.hypot(x, y, z, w);
  return [x / length, y / length, z / length, w / length];
}
