import type { Rotation, Vector } from "./geometry.ts";
import { about, between, clamp, followedBy, mix, NO_ROTATION, reversed } from "./geometry.ts";
import type { Impact } from "./paths.ts";
import { FLIGHT_MS, pathsOf, STEPS } from "./paths.ts";
import type { Area, Chance, NumberedDie, Point, Pose } from "./placement.ts";
import { radiusFor, restingRotation, scatter } from "./placement.ts";
export interface Toss {
  /** The faces that they must land on. The motion never decides them. */
  dice: readonly NumberedDie[];
  from: readonly Pose[];
  area: Area;
  /** The flick, in pixels a second. A tap has none. */
  velocity?: Point;
  /** The one die that is thrown, if the rest stay. */
  only?: number;
}

export interface Flight {
  /** Each die's pose at each step. */
  poses: Pose[][];
  impacts: Impact[];
}

/** When a die touches down, as shares of the flight, and how high it has hopped before that, in radii. */
const HOPS = [
  [0.33, 1],
  [0.6, 0.42],
  [0.79, 0.14],
  [0.9, 0.03],
] as const;

const SLOWEST = 450;
const FASTEST = 3400;
/** In radians a step. Small dice would otherwise spin faster than the eye can follow. */
const FASTEST_TURN = 0.42;

function launchVelocity({ area, velocity }: Toss, chance: Chance): Point {
  const speed = velocity
    ? clamp(Math.hypot(velocity.x, velocity.y), SLOWEST, FASTEST)
    : 2.9 * (area.width + area.height);
  const heading = velocity
    ? Math.atan2(velocity.y, velocity.x) + (chance() - 0.5) * 0.4
    : -Math.PI / 2 + (chance() - 0.5) * 2.4;
  const own = speed * (0.8 + chance() * 0.4);
  return { x: Math.cos(heading) * own, y: Math.sin(heading) * own };
}

function liftAt(share: number, startingLift: number): number {
  let takeoff = 0;
  for (const [touchdown, height] of HOPS) {
    const along = (share - takeoff) / (touchdown - takeoff);
    if (along <= 1) return 4 * height * along * (1 - along) + (takeoff ? 0 : startingLift * (1 - along));
    takeoff = touchdown;
  }
  return 0;
}

/**
 * Rolls the die backwards along its path from the face that it must land on. That ends somewhere other than how it was
 * picked up, and the difference is turned through early in the throw, while it spins fastest.
 */
function rotationsAlong(path: Point[], start: Rotation, rest: Rotation, radius: number, spin: number): Rotation[] {
  const rolled = [rest];
  for (let step = STEPS; step > 0; step--) {
    const [from, to] = [path[step - 1] as Point, path[step] as Point];
    const axis: Vector = [from.y - to.y, to.x - from.x, spin * (1 - step / STEPS)];
    rolled.unshift(
      followedBy(rolled[0] as Rotation, about(axis, -Math.min(Math.hypot(...axis) / (0.66 * radius), FASTEST_TURN))),
    );
  }
  const difference = followedBy(reversed(rolled[0] as Rotation), start);
  return rolled.map((rotation, step) =>
    followedBy(rotation, between(difference, NO_ROTATION, Math.min(1, (2.2 * step) / STEPS))),
  );
}

/** Works out a whole throw at once. */
export function flightOf(toss: Toss, chance: Chance): Flight {
  const { dice, from, area, only } = toss;
  const radius = radiusFor(dice.length, area);
  const isThrown = (index: number): boolean => only === undefined || index === only;
  const disks = from.map(({ x, y }, index) => ({
    x,
    y,
    velocity: isThrown(index) ? launchVelocity(toss, chance) : undefined,
  }));
  const { paths, impacts } = pathsOf(disks, area, radius, only === undefined ? scatter(dice, area, chance) : from);
  const poses = paths.map((path, index) => {
    const start = from[index] as Pose;
    if (!isThrown(index)) return path.map(() => start);
    const rotations = rotationsAlong(
      path,
      start.rotation,
      restingRotation(dice[index] as NumberedDie, chance),
      radius,
      (chance() - 0.5) * 14,
    );
    const lag = 0.92 + chance() * 0.18;
    for (const [touchdown, height] of HOPS.slice(0, 3))
      impacts.push({ ms: touchdown * lag * FLIGHT_MS, force: 0.15 + height / 2 });
    return path.map(
      (place, step): Pose => ({
        ...place,
        lift: liftAt(step / STEPS / lag, start.lift),
        rotation: rotations[step] as Rotation,
      }),
    );
  });
  return { poses, impacts: impacts.sort((one, other) => one.ms - other.ms) };
}

export const poseBetween = (from: Pose, to: Pose, share: number): Pose => ({
  x: mix(from.x, to.x, share),
  y: mix(from.y, to.y, share),
  lift: mix(from.lift, to.lift, share),
  rotation: between(from.rotation, to.rotation, share),
});

export function posesAt({ poses }: Flight, ms: number): Pose[] {
  const exact = clamp(ms / FLIGHT_MS, 0, 1) * STEPS;
  const step = Math.min(STEPS - 1, Math.floor(exact));
  return poses.map((path) => poseBetween(path[step] as Pose, path[step + 1] as Pose, exact - step));
}
