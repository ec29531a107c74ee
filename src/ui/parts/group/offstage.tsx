import type { JSX } from "preact";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { Button } from "../../kit/button.tsx";
import { replaceRoute } from "../../kit/route.ts";
import { Panel } from "../../kit/screen.tsx";
import { CoverSecrets, GmCover } from "../gm-cover.tsx";
import { Emblem } from "../sheets/emblem.tsx";
import { useApp } from "../use-app.ts";
import { joinAnyFight } from "./join-fight.ts";

import "./group.css";

/** Those whom the players have yet to meet. The cover gives away neither who nor how many. */
export function Offstage(): JSX.Element | null {
  const app = useApp();
  const waiting = app.seats.all.value.filter(({ offstage }) => offstage);
  const monsters = waiting.filter(({ monster }) => monster);
  async function bringOn(sheets: Sheet[]): Promise<void> {
    if (!(await app.campaign.act({ type: "bringOnStage", sheets: sheets.map(({ id }) => id) }))) return;
    await joinAnyFight(app, sheets);
    replaceRoute("party");
  }
  if (!waiting.length) return null;
  return (
    <GmCover title="Offstage">
      <Panel title="Offstage">
        {waiting.map((sheet) => (
          <div key={sheet.id} class="row waiting">
            <Emblem sheet={sheet} />
            <a href={`#/sheet/${sheet.id}`} dir="auto">
              {sheet.name}
            </a>
            <Button label={`Bring on stage: ${sheet.name}`} onClick={() => bringOn([sheet])}>
              Bring on
            </Button>
          </div>
        ))}
        {monsters.length > 1 && <Button onClick={() => bringOn(monsters)}>Bring all the monsters on</Button>}
        <CoverSecrets />
      </Panel>
    </GmCover>
  );
}
