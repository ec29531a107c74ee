import type { JSX } from "preact";
import { FOCUSES } from "../../../small-towns/focus.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { Button } from "../../kit/button.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { useApp } from "../../parts/use-app.ts";

/** A monster or townsperson, with the way to its card and onto the stage. */
export function CastMember({ sheet }: { sheet: Sheet }): JSX.Element {
  const { campaign } = useApp();
  const { id, name, card, ratings, offstage } = sheet;
  return (
    <div class="panel row cast-member">
      <a href={`#/sheet/${id}`}>
        <Emblem sheet={sheet} />
        <span>
          <b dir="auto">{name}</b>
          <small class="below">{[card.job, card.traits].filter(Boolean).join(" · ")}</small>
          <small class="below">{FOCUSES.map((focus) => `${focus} ${ratings[focus]}`).join(" · ")}</small>
        </span>
      </a>
      {offstage ? (
        <Button label={`Bring on stage: ${name}`} onClick={() => campaign.act({ type: "bringOnStage", sheets: [id] })}>
          Bring on stage
        </Button>
      ) : (
        <span class="tag">On stage</span>
      )}
    </div>
  );
}
