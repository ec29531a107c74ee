import type { JSX } from "preact";
import { handfulOf } from "../../../dice/handful.ts";
import type { LooseRoll } from "../../../dice/loose.ts";
import { looseNotation } from "../../../dice/write-notation.ts";
import { Button } from "../../kit/button.tsx";
import { go } from "../../kit/route.ts";
import { useApp } from "../use-app.ts";
import { getLooseRoll } from "./loose-faces.ts";

/** For screens with no felt: throws the same handful, and goes to where it lies. */
export function RollAgainButton({ roll }: { roll: LooseRoll }): JSX.Element {
  const app = useApp();
  async function rollAgain(): Promise<void> {
    const again = await getLooseRoll(app, handfulOf(roll));
    if (again && (await app.campaign.act({ type: "loose", roll: again }))) go("dice");
  }
  return <Button class="quiet" icon="again" label={`Roll ${looseNotation(roll)} again`} onClick={rollAgain} />;
}
