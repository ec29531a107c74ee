import { flightOf, poseBetween, posesAt } from "../../../tumble/flight.ts";
import { about, followedBy, mix, reversed } from "../../../tumble/geometry.ts";
import type { Impact } from "../../../tumble/paths.ts";
import { FLIGHT_MS } from "../../../tumble/paths.ts";
import type { Area, Chance, Point, Pose } from "../../../tumble/placement.ts";
import { chanceFrom, gather, radiusFor, restingRotation, scatter } from "../../../tumble/placement.ts";
import type { FeltDie } from "./die.tsx";
import type { PosedDie } from "./paint-dice.ts";
import { paintDice } from "./paint-dice.ts";
/** What should be lying on the felt. */
export interface Layout {
  dice: readonly FeltDie[];
  /** Decides how they lie, unless they were thrown. */
  seed: string;
  /** They are about to be thrown. */
  waiting?: boolean;
  /** As large as suits the felt, with no limit for a phone. */
  large?: boolean;
}

export interface Throw {
  dice: readonly FeltDie[];
  /** The faces must not come to rest before this is true. */
  saved: Promise<boolean>;
  velocity?: Point;
  only?: number;
  /** Called once the dice are at rest, unless the felt has gone by then. */
  onRest?(): void;
}

/** Lifted dice and their shadows reach this far past the area. The style sheet gives the canvas the same margin. */
const MARGIN = 40;
const GLIDE_MS = 45;
/** A throw goes no further than this until it is saved, and from the second the verdict fades in. */
const UNREADABLE_UNTIL_MS = FLIGHT_MS * 0.36;
const VERDICT_MS = FLIGHT_MS * 0.76;
const WAITING_TURN_MS = 220;

const SET_DOWN: Impact[] = [
  { ms: 0, force: 0.7 },
  { ms: 70, force: 0.4 },
];

export const isMotionWanted = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** No two throws look alike, and none uses up a fair number. */
const freshChance = (): Chance => chanceFrom(`${performance.now()}`);

const facesOf = (dice: readonly FeltDie[]): string =>
  dice.map(({ kind, sides = 6, face }) => [kind, sides, face]).join();

const isAt = (pose: Pose, target: Pose): boolean =>
  Math.hypot(pose.x - target.x, pose.y - target.y, (pose.lift - target.lift) * 30) < 0.3 &&
  Math.abs(followedBy(reversed(pose.rotation), target.rotation)[3]) > 0.9999;

/** Draws and moves the dice in one element, whose other children stand in for them. Nothing runs while they rest. */
export class DiceCanvas {
  private readonly context: CanvasRenderingContext2D;
  private readonly sizes: ResizeObserver;
  private area?: Area;
  private shown: PosedDie[] = [];
  private radius = 0;
  /** Where a throw left the dice. It holds until the layout that it belongs to is replaced. */
  private landed?: { faces: string; poses: Pose[]; seed?: string };
  private heldAt?: Point;
  private isFlying = false;
  private frame = 0;
  /** A throw that was asked for before the area was measured. */
  private early?: Throw;

  constructor(
    private readonly element: HTMLElement,
    private layout: Layout,
    private readonly onImpacts: (impacts: Impact[]) => void,
  ) {
    this.context = (element.querySelector("canvas") as HTMLCanvasElement).getContext("2d") as CanvasRenderingContext2D;
    this.sizes = new ResizeObserver(([entry]) => entry && this.resize(entry.contentRect));
    this.sizes.observe(element);
  }

  stop(): void {
    this.sizes.disconnect();
    cancelAnimationFrame(this.frame);
  }

  show(layout: Layout): void {
    this.layout = layout;
    this.settle();
  }

  /** Lifts the dice to a point of the page or, given none, puts them back. */
  hold(at?: Point): void {
    const { left, top } = this.element.getBoundingClientRect();
    this.heldAt = at && { x: at.x - left, y: at.y - top };
    this.settle();
  }

  rattle(): void {
    if (this.isFlying) return;
    const chance = freshChance();
    const jolt = (): number => chance() - 0.5;
    this.onImpacts([{ ms: 0, force: 0.4 }]);
    this.shown = this.shown.map(({ die, pose: { x, y, rotation } }) => ({
      die,
      pose: {
        x: x + jolt() * 22,
        y: y + jolt() * 22,
        lift: 0.3,
        rotation: followedBy(rotation, about([jolt(), jolt(), jolt()], 0.5)),
      },
    }));
    this.settle();
  }

  throw(toss: Throw): void {
    const { area } = this;
    this.heldAt = undefined;
    if (!area) this.early = toss;
    else if (isMotionWanted()) this.fly(toss, area);
    else
      void toss.saved.then((isSaved) => {
        if (isSaved) this.onImpacts(SET_DOWN);
        toss.onRest?.();
      });
  }

  /** Works out a throw and forgets it, so that the first real one starts sooner. */
  warmUp(): void {
    const { area, shown } = this;
    if (area && shown.length)
      posesAt(
        flightOf({ dice: shown.map(({ die }) => die), from: shown.map(({ pose }) => pose), area }, chanceFrom("")),
        0,
      );
  }

  private resize({ width, height }: Area): void {
    const [before, { canvas }] = [this.area ?? { width, height }, this.context];
    const density = Math.min(devicePixelRatio, 2);
    this.area = { width, height, large: this.layout.large };
    canvas.width = (width + 2 * MARGIN) * density;
    canvas.height = (height + 2 * MARGIN) * density;
    this.context.setTransform(density, 0, 0, density, MARGIN * density, MARGIN * density);
    if (Math.abs(width - before.width) + Math.abs(height - before.height) > 1) this.landed = undefined;
    this.element.dataset.solid = "";
    this.settle(true);
    const { early } = this;
    this.early = undefined;
    if (early) this.throw(early);
  }

  private paint(): void {
    const { context } = this;
    context.clearRect(-MARGIN, -MARGIN, context.canvas.width, context.canvas.height);
    paintDice(context, this.shown, this.radius);
  }

  /** Calls `step` before each frame is painted, with the time since the last, for as long as it returns true. */
  private animate(step: (elapsed: number) => boolean): void {
    cancelAnimationFrame(this.frame);
    let last: number | undefined;
    const draw = (now: number): void => {
      this.frame = requestAnimationFrame(draw);
      const { frame } = this;
      if (!step(now - (last ?? now - 16))) cancelAnimationFrame(frame);
      last = now;
      this.paint();
    };
    this.frame = requestAnimationFrame(draw);
  }

  /** For each die, the pose of one like it that is on the felt now. */
  private posesNow(dice: readonly FeltDie[]): (Pose | undefined)[] {
    const unclaimed = [...this.shown];
    return dice.map(({ kind, sides = 6 }) => {
      const index = unclaimed.findIndex(({ die }) => die.kind === kind && (die.sides ?? 6) === sides);
      return index < 0 ? undefined : unclaimed.splice(index, 1)[0]?.pose;
    });
  }

  private restingPoses(area: Area): Pose[] {
    const { dice, seed, waiting } = this.layout;
    const chance = chanceFrom(seed);
    if (!waiting) {
      const { landed } = this;
      if (landed?.faces !== facesOf(dice) || (landed.seed ?? seed) !== seed) return scatter(dice, area, chance);
      landed.seed = seed;
      return landed.poses;
    }
    const places = gather(dice.length, area, this.heldAt ?? { x: area.width / 2, y: area.height / 2 }, !!this.heldAt);
    return dice.map((die, index) => ({
      ...(places[index] as Point),
      lift: this.heldAt ? 0.7 : 0,
      rotation: restingRotation(die, chance),
    }));
  }

  /** Takes the dice to where the layout has them, unless they are in the air. */
  private settle(atOnce = false): void {
    const { area, layout } = this;
    if (!area || this.isFlying) return;
    const targets = this.restingPoses(area);
    const radius = radiusFor(targets.length, area);
    this.placeStandIns(targets, radius);
    const posed = (poses: Pose[]): PosedDie[] => layout.dice.map((die, index) => ({ die, pose: poses[index] as Pose }));
    if (atOnce || !isMotionWanted()) {
      cancelAnimationFrame(this.frame);
      [this.shown, this.radius] = [posed(targets), radius];
      this.paint();
      return;
    }
    // A die that was not there drops in.
    let poses = this.posesNow(layout.dice).map((pose, index) => pose ?? { ...(targets[index] as Pose), lift: 1.6 });
    this.animate((elapsed) => {
      const hasArrived =
        poses.every((pose, index) => isAt(pose, targets[index] as Pose)) && Math.abs(this.radius - radius) < 0.2;
      const share = hasArrived ? 1 : 1 - Math.exp(-elapsed / GLIDE_MS);
      poses = poses.map((pose, index) => poseBetween(pose, targets[index] as Pose, share));
      [this.shown, this.radius] = [posed(poses), mix(this.radius, radius, share)];
      return !hasArrived;
    });
  }

  private placeStandIns(poses: Pose[], radius: number): void {
    const half = radius * 0.7;
    for (const [index, standIn] of this.element.querySelectorAll<HTMLElement>(".stand-in").entries()) {
      const { x = 0, y = 0 } = poses[index] ?? {};
      standIn.style.cssText = `left:${x - half}px;top:${y - half}px;font-size:${2 * half}px`;
    }
  }

  private fly({ dice, saved, velocity, only, onRest }: Throw, area: Area): void {
    const chance = freshChance();
    const spare = scatter(dice, area, chance);
    const from = this.posesNow(dice).map((pose, index) => pose ?? { ...(spare[index] as Pose), lift: 1 });
    const flight = flightOf({ dice, from, area, velocity, only }, chance);
    const radius = radiusFor(dice.length, area);
    const felt = this.element.closest(".felt");
    let isSaved: boolean | undefined;
    let [ms, waitingTurns] = [0, 0];
    void saved.then((answer) => {
      isSaved = answer;
    });
    this.isFlying = true;
    felt?.toggleAttribute("data-flying", true);
    // Asking for sound and vibration is slow enough to hold up the first frame.
    requestAnimationFrame(() => setTimeout(this.onImpacts, 0, flight.impacts));

    this.animate((elapsed) => {
      // While a slow save finishes, the dice spin where they are, and then finish that turn.
      if (ms >= UNREADABLE_UNTIL_MS && (isSaved === undefined || waitingTurns % 1)) {
        waitingTurns = Math.min(waitingTurns + elapsed / WAITING_TURN_MS, isSaved ? Math.ceil(waitingTurns) : Infinity);
      } else ms = Math.min(ms + elapsed, isSaved ? FLIGHT_MS : UNREADABLE_UNTIL_MS);
      const spin = about([1, 0.6, 0.3], waitingTurns * 2 * Math.PI);
      const poses = posesAt(flight, ms).map((pose, index) =>
        (only ?? index) === index ? { ...pose, rotation: followedBy(pose.rotation, spin) } : pose,
      );
      [this.shown, this.radius] = [
        dice.map((die, index) => ({ die, pose: poses[index] as Pose })),
        mix(this.radius, radius, 0.3),
      ];
      felt?.toggleAttribute("data-flying", isSaved !== false && ms < VERDICT_MS);
      if (isSaved !== false && ms < FLIGHT_MS) return true;
      this.isFlying = false;
      this.landed = isSaved && area === this.area ? { faces: facesOf(dice), poses } : undefined;
      this.settle();
      onRest?.();
      return false;
    });
  }
}
