import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { titleOf } from "../../../campaign/campaign-state.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import { isPlayed } from "../../../small-towns/sheet.ts";
import type { Membership, Session } from "../../../state/live.ts";
import { charactersToBringQuery, liveTableOf } from "../../../state/live.ts";
import { Button } from "../../kit/button.tsx";
import { openDialog } from "../../kit/dialog-stack.tsx";
import { go } from "../../kit/route.ts";
import { Panel, Screen } from "../../kit/screen.tsx";
import { toast } from "../../kit/toast.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { NewCharacterDialog } from "../../parts/sheets/new-character.tsx";
import { figuresOf } from "../../parts/sheets/sheet-words.ts";
import { useApp } from "../../parts/use-app.ts";
import { useQuery } from "../../parts/use-query.ts";
import { ConnectionProblem } from "./connection-problem.tsx";
import { tried } from "./obstacles.ts";
import { Presence } from "./presence.tsx";

interface OptionProps {
  verb: string;
  sheet: Sheet;
  hint?: string;
  onClick(): unknown;
}

const Option = ({ verb, sheet, hint = figuresOf(sheet), onClick }: OptionProps): JSX.Element => (
  <div class="character">
    <Emblem sheet={sheet} />
    <button type="button" aria-description={hint} onClick={onClick}>
      {verb} <bdi>{sheet.name}</bdi>
    </button>
    <small>{hint}</small>
  </div>
);

/** However a character comes to be this phone's, play begins on the tray. */
function useTrayOnceSeated(): void {
  const { seats } = useApp();
  const plays = seats.plays.value ?? [];
  const before = useRef(plays);
  useLayoutEffect(() => {
    const added = plays.find((id) => !before.current.includes(id));
    before.current = plays;
    if (!added) return;
    seats.select(added);
    go("");
  }, [plays]);
}

export function Seated({ session, member }: { session: Session; member: Membership }): JSX.Element {
  const app = useApp();
  const { campaign, seats } = app;
  const table = liveTableOf(app);
  const toBring = useQuery(charactersToBringQuery(app)) ?? [];
  useTrayOnceSeated();
  const characters = seats.party.value.filter(isPlayed);
  const own = characters.filter(({ id }) => seats.plays.value?.includes(id));
  const others = characters.filter((sheet) => !own.includes(sheet));

  async function leave(): Promise<void> {
    const isInStep = session.connection.peek() === "live" || member.isClosed;
    if (!(await tried(table.leave()))) return;
    go("party");
    toast(`You have left, and keep this copy.${isInStep ? "" : " The table could not be told."}`);
  }

  const actions = own.length > 0 && (
    <a class="button primary" href="#/">
      To the tray
    </a>
  );
  const leaveButton = (
    <Button class="danger" hint="and keep a copy to play alone" onClick={leave}>
      Leave the table
    </Button>
  );
  return (
    <Screen title="Live table" subtitle={titleOf(campaign.state.value)} actions={actions}>
      <ConnectionProblem session={session} member={member} />
      {member.isClosed && leaveButton}
      {own.length > 0 && <Presence session={session} member={member} />}
      <Panel title={own.length ? "Play someone else too" : "Who do you play?"}>
        {others.map((sheet) => (
          <Option
            key={sheet.id}
            verb="Play"
            sheet={sheet}
            hint={member.table.seats[sheet.id] && "On another phone now. This takes them over."}
            onClick={() => tried(table.setSeat(sheet.id, true))}
          />
        ))}
        {toBring.map((sheet) => (
          <Option
            key={sheet.id}
            verb="Bring"
            sheet={sheet}
            hint="From another campaign on this phone. The table sees the whole card."
            onClick={() => campaign.act({ type: "receiveSheet", sheet })}
          />
        ))}
        <div class="chips">
          <Button icon="plus" onClick={() => openDialog(<NewCharacterDialog />)}>
            New character
          </Button>
          <a class="button" href="#/table/screen">
            Be the table screen
          </a>
        </div>
      </Panel>
      <div class="chips">
        {own.map(({ id, name }) => (
          <Button key={id} onClick={() => tried(table.setSeat(id, false))}>
            Stop playing {name}
          </Button>
        ))}
        {!member.isClosed && leaveButton}
      </div>
    </Screen>
  );
}
