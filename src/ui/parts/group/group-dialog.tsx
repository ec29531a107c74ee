import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cause } from "../../../campaign/campaign-state.ts";
import { FACING_FEAR } from "../../../campaign/group-rolls.ts";
import { FOCUSES } from "../../../small-towns/focus.ts";
import { COST_NAMES, effectOf } from "../../../small-towns/monster-text.ts";
import { type CalledTest, isPlayed, TEST_COSTS } from "../../../small-towns/sheet.ts";
import { fearCausesOf } from "../../../small-towns/town.ts";
import type { App } from "../../../state/app.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { isDoubleTap } from "../../kit/double-tap.ts";
import { Choice } from "../../kit/forms.tsx";
import { isHosting } from "../live-table.tsx";
import { FocusChoices, SpecialtyChoices } from "../sheets/choices.tsx";
import { useApp } from "../use-app.ts";
import { AskButton } from "./ask-button.tsx";
import { type Entrant, EntrantList, rollsFor, useEntrants } from "./entrants.tsx";
import { GroupResults } from "./group-results.tsx";

/** A monster's power, which settles what the test is. */
interface CalledPower {
  test: CalledTest;
  cause: Cause;
  targets: string[];
  /** The fighter whose turn it uses up. */
  turn?: string;
}

/** Only what the players know of, monsters first. */
const causesOfFear = ({ campaign, seats }: App): Cause[] => [
  ...seats.party.value.flatMap(({ name, level, card }) =>
    card.fearEffect?.trim() && level !== "Gone" ? { name, effect: card.fearEffect } : [],
  ),
  ...fearCausesOf(campaign.state.value.town),
];

async function throwForAll(app: App, test: CalledTest, cause: Cause | undefined, chosen: Entrant[]): Promise<void> {
  const rolls = await rollsFor(app, chosen, test.focus ? [test.focus] : []);
  if (rolls) await app.campaign.act({ type: "groupRoll", test, cause, rolls });
}

function GroupSetup({ power }: { power?: CalledPower }): JSX.Element {
  const app = useApp();
  const living = app.seats.party.value.filter(({ level }) => level !== "Gone");
  const entrants = useEntrants(living, power?.targets ?? living.filter(isPlayed).map(({ id }) => id));
  const [test, setTest] = useState(power?.test ?? FACING_FEAR);
  const causes = causesOfFear(app);
  const [causeName, setCauseName] = useState(causes.length === 1 ? causes[0]?.name : undefined);
  const cause = power?.cause ?? (test.focus ? undefined : causes.find(({ name }) => name === causeName));
  const { focus } = test;
  const sheets = entrants.chosen.map(({ sheet }) => sheet.id);
  const isLive = isHosting(app);
  const actions = (
    <>
      <Button
        class={isLive ? "" : "primary"}
        hint={isLive ? "on this phone" : `${sheets.length} chosen`}
        disabled={!sheets.length}
        onClick={(event) => isDoubleTap(event) || throwForAll(app, test, cause, entrants.chosen)}
      >
        {focus ? `Test ${focus}` : "Face fear"}
      </Button>
      {isLive && <AskButton call={{ test, cause, sheets, turn: power?.turn }} />}
    </>
  );
  return (
    <Dialog title={power?.cause.name ?? "Group roll"} actions={actions}>
      {power ? (
        <p dir="auto">
          {effectOf({ name: "", text: power.cause.effect, test: { ...test, targetsAll: power.targets.length > 1 } })}
        </p>
      ) : (
        <Choice
          label="What for?"
          options={[undefined, ...FOCUSES]}
          value={focus}
          nameOf={(one) => one ?? "Fear"}
          onChoose={(one) => setTest(one ? { focus: one, partialPasses: true, costs: "nothing" } : FACING_FEAR)}
        />
      )}
      {!power && focus && (
        <Choice
          label="Failing costs"
          options={TEST_COSTS}
          value={test.costs}
          nameOf={(costs) => COST_NAMES[costs]}
          onChoose={(costs) => setTest({ ...test, costs })}
        />
      )}
      {!power && !focus && causes.length > 0 && (
        <Choice
          label="Caused by"
          options={[...new Set(causes.map(({ name }) => name)), undefined]}
          value={causeName}
          nameOf={(name) => name ?? "Something else"}
          onChoose={setCauseName}
        />
      )}
      <EntrantList
        sheets={living}
        entrants={entrants}
        choices={({ sheet, setup }, onChoose) => (
          <>
            {focus && <FocusChoices sheet={sheet} setup={setup} focuses={[focus]} onChoose={onChoose} />}
            <SpecialtyChoices sheet={sheet} setup={setup} onChoose={onChoose} />
          </>
        )}
      />
    </Dialog>
  );
}

/** Results that have not been dealt with come first, so that none is lost. */
export function GroupDialog({ power }: { power?: CalledPower }): JSX.Element {
  const { group } = useApp().campaign.state.value;
  const [waiting] = useState(group?.id);
  if (!group) return <GroupSetup power={power} />;
  const isFresh = group.id !== waiting;
  return <GroupResults group={group} isFresh={isFresh} endsTurnOf={isFresh ? power?.turn : undefined} />;
}
