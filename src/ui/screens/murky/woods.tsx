import type { ComponentChildren, JSX } from "preact";
import "./woods.css";

/** A row of pines on a baseline, the same every time, which parts for a clearing at x = 0. */
function pines(count: number, base: number, tallest: number, clearing: number): string {
  return Array.from({ length: count }, (_, index) => {
    const side = index % 2 ? 1 : -1;
    const x = side * (clearing + (index * 620) / count + ((index * 0.618) % 1) * 14);
    const tier = (tallest * (0.62 + ((index * 0.755) % 1) * 0.38)) / 5;
    const down = `l${tier * 0.5} ${tier}h${tier * -0.28}`.repeat(5);
    const up = `h${tier * -0.28}l${tier * 0.5} ${-tier}`.repeat(5);
    return `M${x} ${base - 5 * tier}${down}v40h${tier * -2.2}v-40${up}`;
  }).join("");
}

const FAR = pines(64, 196, 84, 34);
const NEAR = pines(30, 214, 190, 122);

interface WoodsProps {
  /** Sets the colors, among other things. */
  class: string;
  label: string;
  children: ComponentChildren;
}

/** The backdrop of every picture: a clearing with its middle at x = 0, and as wide as there is room for. */
export const Woods = ({ label, children, ...rest }: WoodsProps): JSX.Element => (
  <svg class={`clearing ${rest.class}`} viewBox="-110 -12 220 252" role="img" aria-label={label}>
    <circle class="halo" cy="84" r="104" />
    <circle class="halo" cy="84" r="84" />
    <circle class="orb" cy="84" r="68" />
    <path class="far" d={`${FAR}M-700 190H700V400H-700`} />
    <path d={`${NEAR}M-700 206Q-200 200-90 212T90 212 700 206V400H-700`} />
    {children}
  </svg>
);
