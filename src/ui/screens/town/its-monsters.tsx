import type { JSX } from "preact";
import { monsterFor } from "../../../small-towns/monsters.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { describeEntry } from "../../../small-towns/town-tables.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { toast } from "../../kit/toast.tsx";
import { slug } from "../../kit/words.ts";
import { isGmView, showSecrets } from "../../parts/gm-view.ts";
import { useApp } from "../../parts/use-app.ts";
import { CastMember } from "./cast-member.tsx";
import { entriesOf } from "./rolling.ts";

const monstersOf = ({ seats }: App, kind: string): Sheet[] =>
  seats.all.value.filter(({ monster }) => monster?.kinds.includes(kind));

export const ItsMonsters = ({ kind }: { kind: string }): JSX.Element => (
  <>
    {monstersOf(useApp(), kind).map((sheet) => (
      <CastMember key={sheet.id} sheet={sheet} />
    ))}
    <a class="button quiet" href={`#/monsters/${slug(kind)}`}>
      Find or make a monster for it
    </a>
  </>
);

/** Shown while an Unknown of the town lacks its ready monster. It names neither, so players may see it. */
export function AddItsMonster(): JSX.Element | null {
  const app = useApp();
  const lacking = entriesOf(app).find(
    ({ table, name }) => table === "The Unknown" && describeEntry(table, name) && !monstersOf(app, name).length,
  );
  if (!lacking) return null;
  async function add(kind: string): Promise<void> {
    if (!(await app.campaign.act({ type: "addSheets", sheets: [monsterFor(app.newId(), kind)] }))) return;
    showSecrets(true);
    toast("Its monster waits offstage, under The Unknown.");
  }
  return (
    <Button class="primary" hint={isGmView.value ? "offstage" : "shows the secrets"} onClick={() => add(lacking.name)}>
      Add its monster
    </Button>
  );
}
