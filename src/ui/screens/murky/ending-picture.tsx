import type { JSX } from "preact";
import type { Ending } from "../../../murky/steps.ts";
import { ANTLER, Creature } from "./creature.tsx";
import { Woods } from "./woods.tsx";

/** Someone in a long coat, standing at (0, 212). */
const FIGURE =
  "M-5 147q-7-9 0-15h10q7 6 0 15l9 5q4 16 4 31h-4l-3-18 2 29h-4l-1 20H2l-2-20-2 20h-6l-1-20h-4l2-29-3 18h-4q0-15 4-31z";
const HAT = "M-15 137q8-1 8-4l1-7q6 2 12 0l1 7q0 3 8 4-15 4-30 0";

const lantern = (at: string): JSX.Element => (
  <g transform={at}>
    <path class="aglow" d="M-4-14h8l1 12H-5z" />
    <path d="M-6-14l4-4h4l4 4zM-7-2H7v3H-7zM-.5-14h1v12h-1z" />
  </g>
);

const PICTURES: Record<Ending, [description: string, drawing: JSX.Element]> = {
  won: [
    "Someone walks out of the woods at sunrise, carrying an antler",
    <>
      <path d={FIGURE} />
      <path d={HAT} />
      <path class="twig" d={ANTLER} transform="translate(16 181) rotate(48) scale(.62) translate(-9 -67)" />
      <path
        class="twig"
        d="M-150 96q9-8 16 3 9-9 18-2M-70 140q9-8 16 3 9-9 18-2M90 70q9-8 16 3 9-9 18-2"
        transform="scale(.5)"
      />
    </>,
  ],
  Wounded: [
    "A hat hangs on a wooden cross, under a red moon",
    <>
      <g transform="rotate(5 0 212)">
        <path d="M-4 100h8v24l30-1v9H4v86h-8v-86l-30 1v-9h30z" />
        <path d={HAT} transform="translate(0 102) rotate(-14) scale(1.5) translate(0 -136)" />
      </g>
      <path d="M-58 216q56-36 116 0z" />
      {lantern("translate(-40 208) scale(1.3)")}
    </>,
  ],
  Traumatized: [
    "Someone walks away down the middle of a moonlit road",
    <>
      <path class="pale" d="M-7 190H7l110 70h-234z" />
      <path class="aglow" d="M-1 212h2l.5 7h-3zM-2 225h4l1 13H-3z" />
      <path d={FIGURE} transform="translate(0 -50) scale(1.2)" />
    </>,
  ],
  Horrified: [
    "Someone wades into the creek, toward a pair of eyes",
    <>
      <g transform="translate(0 22) scale(.8)">
        <Creature looming={0} />
      </g>
      <path class="far" d="M-700 192H700v60H-700z" />
      <path class="pale" d="M-70 198H70v2H-70zM-44 207h88v2h-88zM-84 218H84v2H-84zM-36 230h72v2h-72z" />
      <path d="M-5 183q-7-9 0-15h10q7 6 0 15l9 5q4 16 4 31h-36q0-15 4-31z" fill="#7fb5a0" />
    </>,
  ],
  overwhelmed: [
    "A lantern burns alone at the feet of the Creature",
    <>
      <Creature looming={1} />
      {lantern("translate(0 226) scale(1.7)")}
    </>,
  ],
};

export function EndingPicture({ ending }: { ending: Ending }): JSX.Element {
  const [description, drawing] = PICTURES[ending];
  return (
    <Woods class={ending} label={description}>
      {drawing}
    </Woods>
  );
}
