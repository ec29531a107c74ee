import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { replaceRoute } from "../../kit/route.ts";
import { Panel } from "../../kit/screen.tsx";
import { CoverSecrets, GmCover } from "../../parts/gm-cover.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { useApp } from "../../parts/use-app.ts";

export function OffstageMonsters(): JSX.Element | null {
  const { campaign, seats } = useApp();
  const waiting = seats.all.value.filter(({ monster, offstage }) => monster && offstage);
  async function bringOn(sheets: string[]): Promise<void> {
    if (await campaign.act({ type: "bringOnStage", sheets })) replaceRoute("party");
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
            <Button label={`Bring on stage: ${sheet.name}`} onClick={() => bringOn([sheet.id])}>
              Bring on
            </Button>
          </div>
        ))}
        {waiting.length > 1 && <Button onClick={() => bringOn(waiting.map(({ id }) => id))}>Bring them all on</Button>}
        <CoverSecrets />
      </Panel>
    </GmCover>
  );
}
