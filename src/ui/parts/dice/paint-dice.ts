import type { Vector } from "../../../tumble/geometry.ts";
import { about, clamp, dot, followedBy, mix, plus, rotated, scaled, unit } from "../../../tumble/geometry.ts";
import type { Pose } from "../../../tumble/placement.ts";
import { numberOn, solidFor } from "../../../tumble/solids.ts";
import type { DieKind, FeltDie } from "./die.tsx";
import { pipsPath } from "./die.tsx";

type Color = readonly [red: number, green: number, blue: number];

/** Each kind's body in full lamplight, its body in shadow, and its marks. */
const COLORS: Record<DieKind, [lit: Color, shaded: Color, marks: string]> = {
  base: [[255, 250, 232], [112, 106, 92], "#17140f"],
  focus: [[255, 196, 72], [128, 72, 10], "#1d1303"],
  fear: [[204, 40, 64], [62, 8, 22], "#fff0ec"],
};

const TOWARD_THE_LAMP = unit([-0.18, -0.5, 0.85]);

/** How a shape is drawn: its size and rounding in radii, and how far it is seen from the front. */
const CUBE = { size: 0.86, rounding: 0.15, tilt: about([1, 0, 0], 0.44) };
// Any more tilt would bring a neighboring number round to face the player.
const OTHER_SHAPES = { size: 0.93, rounding: 0.05, tilt: about([1, 0, 0], 0.14) };

const pips = new Map<string, Path2D>();
let shadow: HTMLCanvasElement | undefined;

function drawShadow(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const fade = context.createRadialGradient(32, 32, 12, 32, 32, 32);
  fade.addColorStop(0, "#000d");
  fade.addColorStop(1, "#0000");
  context.fillStyle = fade;
  context.fillRect(0, 0, 64, 64);
  return canvas;
}

function shade(kind: DieKind, light: number): string {
  const [lit, shaded] = COLORS[kind];
  return `rgb(${shaded.map((dark, channel) => Math.round(mix(dark, lit[channel] as number, clamp(light, 0, 1))))})`;
}

/** A polygon outlined with round joins: the face of a solid with rounded edges. */
function fillRounded(context: CanvasRenderingContext2D, corners: Vector[], rounding: number, color: string): void {
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
  context.closePath();
  context.fillStyle = color;
  context.strokeStyle = color;
  context.lineWidth = 2 * rounding;
  context.fill();
  context.stroke();
}

/** Draws on a face 24 units wide. */
function paintMarks(context: CanvasRenderingContext2D, { kind, sides = 6 }: FeltDie, number: number): void {
  context.fillStyle = COLORS[kind][2];
  if (sides !== 6) {
    context.font = `700 ${number > 99 ? 12 : number > 9 ? 16 : 21}px Georgia, serif`;
    context.textAlign = "center";
    context.fillText(sides > 8 && (number === 6 || number === 9) ? `${number}.` : `${number}`, 12, 18);
    return;
  }
  const path = pips.get(kind + number) ?? new Path2D(pipsPath(kind, number));
  pips.set(kind + number, path);
  context.strokeStyle = context.fillStyle;
  context.lineWidth = 1.5;
  if (kind === "fear") context.stroke(path);
  else context.fill(path);
}

/** Draws in radii, about the die's middle. */
function paintSolid(context: CanvasRenderingContext2D, die: FeltDie, pose: Pose): void {
  const solid = solidFor(die.sides ?? 6);
  const { size, rounding, tilt } = solid.length === 6 ? CUBE : OTHER_SHAPES;
  const view = followedBy(pose.rotation, tilt);
  const seen = solid
    .map((face, index) => ({ face, index, normal: rotated(face.normal, view) }))
    .filter(({ normal }) => normal[2] > 0)
    .sort((one, other) => one.normal[2] - other.normal[2])
    .map((side) => ({
      ...side,
      light: 0.22 + 0.8 * dot(side.normal, TOWARD_THE_LAMP),
      corners: side.face.corners.map((corner) => scaled(rotated(corner, view), size)),
    }));
  for (const { corners, light } of seen) fillRounded(context, corners, rounding, shade(die.kind, light * 0.72));
  for (const { face, index, normal, corners, light } of seen) {
    const raised = corners.map((corner) => plus(corner, normal, rounding * 0.6));
    fillRounded(context, raised, rounding * 0.42 * normal[2], shade(die.kind, light));
    const number = numberOn(die.sides ?? 6, index, die.face);
    if (!number || normal[2] < 0.12) continue;
    const scale = (face.inradius * size + rounding * 0.8) / (solid.length === 6 ? 12 : 10);
    const [right, down] = [rotated(face.right, view), rotated(face.down, view)];
    const [x, y] = plus(scaled(rotated(face.center, view), size), normal, rounding * 0.8);
    context.save();
    // The top face must stand out from the sides.
    context.globalAlpha *= Math.min(
      1,
      0.36 + pose.lift + 0.64 * Math.max(0, rotated(face.normal, pose.rotation)[2]) ** solid.length,
    );
    context.transform(right[0] * scale, right[1] * scale, down[0] * scale, down[1] * scale, x, y);
    context.translate(-12, -12);
    paintMarks(context, die, number);
    context.restore();
  }
}

export interface PosedDie {
  die: FeltDie;
  pose: Pose;
}

function paintUnder(context: CanvasRenderingContext2D, { die, pose: { x, y, lift } }: PosedDie, radius: number): void {
  const reach = radius * (1.22 + lift * 0.25);
  shadow ??= drawShadow();
  context.globalAlpha = (die.dimmed ? 0.3 : 0.85) / (1 + lift * 1.4);
  context.drawImage(shadow, x - reach + radius * 0.08, y - reach + radius * (0.3 + lift * 0.3), 2 * reach, 2 * reach);
  if (!die.ring) return;
  context.globalAlpha = 1 / (1 + lift * 6);
  context.beginPath();
  context.ellipse(x, y + radius * 0.12, radius * 1.02, radius * 0.95, 0, 0, 2 * Math.PI);
  context.strokeStyle = die.ring;
  context.lineWidth = 3;
  context.stroke();
}

export function paintDice(context: CanvasRenderingContext2D, dice: readonly PosedDie[], radius: number): void {
  context.lineJoin = "round";
  context.lineCap = "round";
  for (const posed of dice) paintUnder(context, posed, radius);
  const depthOf = ({ pose }: PosedDie): number => pose.y + pose.lift * radius * 4;
  for (const { die, pose } of dice.toSorted((one, other) => depthOf(one) - depthOf(other))) {
    const size = radius * (1 + pose.lift * 0.2);
    context.save();
    context.globalAlpha = die.dimmed ? 0.45 : 1;
    context.transform(size, 0, 0, size, pose.x, pose.y - pose.lift * radius * 0.3);
    paintSolid(context, die, pose);
    context.restore();
  }
}
