import type { JSX } from "preact";

export const Credits = (): JSX.Element => (
  <p class="aside">
    <i>Small Towns</i> is by B. Richmond (playtest v3, 2012). <i>The Creature of Murky County</i> is by Errin Famiglia.
    Porchlight is an unofficial companion, and tells their rules in its own words.
  </p>
);
