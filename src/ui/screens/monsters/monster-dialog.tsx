import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ReadyMonster } from "../../../small-towns/bestiary.ts";
import { bookMonster, factsOf } from "../../../small-towns/monsters.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter } from "../../kit/dialog-stack.tsx";
import { Stepper } from "../../kit/forms.tsx";
import { replaceRoute } from "../../kit/route.ts";
import { toast } from "../../kit/toast.tsx";
import { GmCover } from "../../parts/gm-cover.tsx";
import { joinAnyFight } from "../../parts/group/join-fight.ts";
import { isElsewhere } from "../../parts/live-table.tsx";
import { useApp } from "../../parts/use-app.ts";

const MOST_AT_ONCE = 12;

const Facts = ({ facts }: { facts: string[][] }): JSX.Element => (
  <dl class="facts written">{facts.map(([term, fact]) => [<dt key={term}>{term}</dt>, <dd key={fact}>{fact}</dd>])}</dl>
);

export function MonsterDialog({ entry }: { entry: ReadyMonster }): JSX.Element {
  const app = useApp();
  const { campaign, newId } = app;
  const [count, setCount] = useState(entry.pack ?? 1);
  async function add(offstage?: true): Promise<void> {
    // Adding gives each the next free number.
    const name = count > 1 ? `${entry.name} 1` : entry.name;
    const sheets = Array.from({ length: count }, () => ({ ...bookMonster(newId(), entry), name, offstage }));
    if (!(await closeAfter(campaign.act({ type: "addSheets", sheets })))) return;
    if (!offstage) {
      await joinAnyFight(app, sheets);
      replaceRoute("party");
    }
    toast(
      offstage
        ? "Added offstage, at the top of this list."
        : `${entry.name}${count > 1 ? ` × ${count}` : ""} came on stage.`,
    );
  }
  const facts = factsOf(entry);
  const secrets = facts.filter(([term]) => term === "Weakness");
  const actions = (
    <>
      <Button onClick={() => add()}>Add on stage</Button>
      <Button class="primary" onClick={() => add(true)}>
        Add offstage
      </Button>
    </>
  );
  return (
    <Dialog title={entry.name} actions={!isElsewhere(app) && actions}>
      <p>{entry.card.notes}</p>
      <Stepper label="How many" value={count} least={1} most={MOST_AT_ONCE} onStep={(by) => setCount(count + by)} />
      <Facts facts={facts.filter((fact) => !secrets.includes(fact))} />
      <GmCover title="Weakness and omens">
        <Facts facts={[...secrets, ["Omens", entry.omens.join("\n")]]} />
      </GmCover>
    </Dialog>
  );
}
