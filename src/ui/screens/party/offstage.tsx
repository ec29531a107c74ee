import type { JSX } from "preact";
import { Button } from "../../kit/button.tsx";
import { CoverSecrets, GmCover } from "../../parts/gm-cover.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { useApp } from "../../parts/use-app.ts";

/** Those whom the players have yet to meet. The cover gives away neither who nor how many. */
export function Offstage(): JSX.Element | null {
  const { campaign, seats } = useApp();
  const waiting = seats.all.value.filter(({ offstage }) => offstage);
  if (!waiting.length) return null;
  return (
    <GmCover title="Offstage">
      <section>
        <div class="row members-top">
          <h2 class="label">Offstage</h2>
          <CoverSecrets />
        </div>
        <ul class="members">
          {waiting.map((sheet) => (
            <li key={sheet.id} class="panel member waiting">
              <a href={`#/sheet/${sheet.id}`}>
                <Emblem sheet={sheet} />
                <b dir="auto">{sheet.name}</b>
              </a>
              <Button
                label={`Bring ${sheet.name} on stage`}
                onClick={() => campaign.act({ type: "bringOnStage", sheets: [sheet.id] })}
              >
                Bring on
              </Button>
            </li>
          ))}
        </ul>
      </section>
    </GmCover>
  );
}
