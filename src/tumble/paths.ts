import { clamp } from "./geometry.ts";
import type { Area, Point } from "./placement.ts";
export const FLIGHT_MS = 580;
export const STEPS = 70;

/** A die striking the rim, another die or the felt. `force` runs from 0 to 1. */
export interface Impact {
  ms: number;
  force: number;
}

/** A die as a disk that slides on the felt, with its velocity in pixels a second. One with none stays where it is. */
export interface Disk extends Point {
  velocity?: Point;
}

const BOUNCINESS = 0.72;
/** In pixels a second. */
const HARDEST_IMPACT = 2200;
const MOST_NUDGES = 400;

const NO_VELOCITY: Point = { x: 0, y: 0 };

/** Returns the speed at which it struck. */
function bounceOffRim(disk: Disk, area: Area, radius: number): number {
  let struck = 0;
  for (const [axis, length] of [
    ["x", area.width],
    ["y", area.height],
  ] as const) {
    const inside = clamp(disk[axis], radius, length - radius);
    if (disk.velocity && (disk[axis] - inside) * disk.velocity[axis] > 0) {
      struck = Math.abs(disk.velocity[axis]);
      disk.velocity[axis] *= -BOUNCINESS;
    }
    disk[axis] = inside;
  }
  return struck;
}

/** Parts two disks by `firmness` of their overlap. Returns the speed at which they struck, or nothing if they are apart. */
function bounceApart(one: Disk, other: Disk, radius: number, firmness: number): number | undefined {
  const [dx, dy] = [other.x - one.x || 1e-3, other.y - one.y || 1e-3];
  const distance = Math.sqrt(dx * dx + dy * dy);
  const moving = Number(!!one.velocity) + Number(!!other.velocity);
  if (distance >= 2 * radius - 0.01 || !moving) return;
  const [a, b] = [one.velocity ?? NO_VELOCITY, other.velocity ?? NO_VELOCITY];
  const closing = Math.max(0, ((a.x - b.x) * dx + (a.y - b.y) * dy) / distance);
  for (const [disk, sign] of [
    [one, -1],
    [other, 1],
  ] as const) {
    if (!disk.velocity) continue;
    const share = sign / moving / distance;
    disk.x += dx * share * (2 * radius - distance) * firmness;
    disk.y += dy * share * (2 * radius - distance) * firmness;
    disk.velocity.x += dx * share * closing * (1 + BOUNCINESS);
    disk.velocity.y += dy * share * closing * (1 + BOUNCINESS);
  }
  return closing;
}

function collide(disks: Disk[], area: Area, radius: number, firmness: number): { hardest: number; touched: boolean } {
  let [hardest, touched] = [0, false];
  for (const [index, disk] of disks.entries()) {
    for (let before = 0; before < index; before++) {
      const struck = bounceApart(disk, disks[before] as Disk, radius, firmness);
      touched ||= struck !== undefined;
      hardest = Math.max(hardest, struck ?? 0);
    }
  }
  for (const disk of disks) hardest = Math.max(hardest, bounceOffRim(disk, area, radius));
  return { hardest, touched };
}

const placeOf = ({ x, y }: Point): Point => ({ x, y });

/** Nudges the disks until none touch. False if they are wedged. */
function nudgeApart(disks: Disk[], area: Area, radius: number): boolean {
  for (let nudge = 0; nudge < MOST_NUDGES; nudge++) if (!collide(disks, area, radius, 1.3).touched) return true;
  return false;
}

/**
 * Where each disk is at each step of a throw, and what it strikes. They end inside the area and apart: at `otherwise`,
 * if they would end wedged together.
 */
export function pathsOf(
  start: readonly Disk[],
  area: Area,
  radius: number,
  otherwise: readonly Point[],
): { paths: Point[][]; impacts: Impact[] } {
  const disks = start.map(({ velocity, ...place }): Disk => ({ ...place, velocity: velocity && { ...velocity } }));
  const paths = disks.map((disk) => [placeOf(disk)]);
  const impacts: Impact[] = [];
  for (let step = 1; step <= STEPS; step++) {
    // The felt's drag, as a share of full speed that falls to nothing at the last step.
    const pace = (1 - step / STEPS) ** 1.4;
    const seconds = (pace * FLIGHT_MS) / STEPS / 1000;
    for (const disk of disks) {
      disk.x += (disk.velocity?.x ?? 0) * seconds;
      disk.y += (disk.velocity?.y ?? 0) * seconds;
    }
    const force = Math.min(1, (collide(disks, area, radius, 0.6).hardest * pace) / HARDEST_IMPACT);
    if (force > 0.04) impacts.push({ ms: (step * FLIGHT_MS) / STEPS, force });
    for (const [index, disk] of disks.entries()) paths[index]?.push(placeOf(disk));
  }
  const ends = nudgeApart(disks, area, radius) ? disks : otherwise;
  // The nudge is spread over the throw, where it cannot be seen.
  const eased = paths.map((path, index) => {
    const [stopped, end] = [path[STEPS] as Point, ends[index] as Point];
    return path.map(({ x, y }, step) => {
      const share = Math.sin((step / STEPS) * (Math.PI / 2)) ** 2;
      return { x: x + (end.x - stopped.x) * share, y: y + (end.y - stopped.y) * share };
    });
  });
  return { paths: eased, impacts };
}
