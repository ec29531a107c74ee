import type { JSX } from "preact";
import { looseArithmetic } from "../../../campaign/entry-text.ts";
import { looseTotal } from "../../../dice/handful.ts";
import type { LooseRoll } from "../../../dice/loose.ts";
import { looseNotation } from "../../../dice/write-notation.ts";

/** Past this the sum would crowd the dice off the felt. The log has it in full. */
const MOST_DICE_SUMMED = 10;

export const LooseResult = ({ roll }: { roll: LooseRoll }): JSX.Element => (
  <div class="verdict">
    <strong>{`${looseTotal(roll)}`.replace("-", "−")}</strong>{" "}
    <small>
      {looseNotation(roll)}
      {roll.dice.length <= MOST_DICE_SUMMED && `: ${looseArithmetic(roll)}`}
    </small>
  </div>
);
