import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { answerOf, askedOf, groupOf, yetToAnswer } from "../../../campaign/calls.ts";
import type { Call } from "../../../campaign/campaign-state.ts";
import { findOnStage, findSheet } from "../../../campaign/campaign-state.ts";
import { costsOf } from "../../../campaign/group-rolls.ts";
import { INITIATIVE_FOCUSES } from "../../../small-towns/terms.ts";
import { arithmeticOf, diceTotal } from "../../../small-towns/test.ts";
import type { App } from "../../../state/app.ts";
import { liveTableOf } from "../../../state/live.ts";
import { PLAIN_SETUP } from "../../../state/next-roll.ts";
import { Button } from "../../kit/button.tsx";
import { Dialog } from "../../kit/dialog.tsx";
import { closeAfter, closeDialog, closeDialogs } from "../../kit/dialog-stack.tsx";
import { isDoubleTap } from "../../kit/double-tap.ts";
import type { Entrant } from "../../parts/group/entrants.tsx";
import { EntrantList, rollsFor, useEntrants } from "../../parts/group/entrants.tsx";
import { ResultList, titleOfTest } from "../../parts/group/group-results.tsx";
import { joinFight } from "../../parts/group/join-fight.ts";
import { SharedFelt } from "../../parts/group/shared-felt.tsx";
import { isElsewhere, isHosting } from "../../parts/live-table.tsx";
import { FocusChoices, SpecialtyChoices } from "../../parts/sheets/choices.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { listNames } from "../../parts/sheets/list-names.ts";
import { useApp } from "../../parts/use-app.ts";

/** Long enough to read a result that the GM applied at once. */
const LINGER_MS = 2500;

/** Everyone who has not answered is rolled for, along with the GM's own fighters. */
function startFight(app: App, call: Call, chosen: Entrant[]): Promise<boolean> {
  const state = app.campaign.state.value;
  const joining = (call.fighters ?? []).flatMap(({ sheet: id, called, ...given }) => {
    const sheet = findSheet(state, id);
    if (!sheet || sheet.level === "Gone" || state.fight?.order.some((one) => one.sheet === id)) return [];
    const dice = answerOf(call, id)?.initiative;
    const picked = chosen.find((one) => one.sheet.id === id && one.setup.focusCount)?.setup;
    const setup = picked ?? app.nextRoll.allowed(sheet, { ...PLAIN_SETUP, ...given });
    return { sheet, setup, called: dice ? diceTotal(dice) : called };
  });
  return joinFight(app, joining);
}

function InitiativeList({ call }: { call: Call }): JSX.Element {
  const state = useApp().campaign.state.value;
  return (
    <ul class="group-results" aria-label="Results">
      {call.sheets.map((id) => {
        const [sheet, dice] = [findOnStage(state, id), answerOf(call, id)?.initiative];
        return (
          sheet &&
          dice && (
            <li key={id} class="panel">
              <b dir="auto">
                <Emblem sheet={sheet} /> {sheet.name}
              </b>{" "}
              <strong>{diceTotal(dice)}</strong> <small>{arithmeticOf(dice)}</small>
            </li>
          )
        );
      })}
    </ul>
  );
}

function GmActions({ call, chosen, roll }: { call: Call; chosen: Entrant[]; roll: JSX.Element | false }): JSX.Element {
  const app = useApp();
  const { campaign } = app;
  const group = groupOf(call);
  const isComplete = !yetToAnswer(campaign.state.value, call).length;
  const settle = (applies: boolean) => () => closeAfter(campaign.act({ type: "settleCall", call: call.id, applies }));
  return (
    <>
      <Button onClick={settle(false)}>Call it off</Button>
      {group ? (
        roll || (
          <Button
            class={isComplete ? "primary" : ""}
            hint={isComplete ? undefined : "without the rest"}
            onClick={settle(true)}
          >
            {costsOf(campaign.state.value, group).length ? "Apply" : "Done"}
            {call.turn && " and next"}
          </Button>
        )
      ) : (
        <Button
          class={isComplete ? "primary" : ""}
          hint={isComplete ? undefined : "rolls for the rest"}
          onClick={(event) => isDoubleTap(event) || closeAfter(startFight(app, call, chosen))}
        >
          {campaign.state.value.fight ? "Join the fight" : "Start the fight"}
        </Button>
      )}
    </>
  );
}

function CalledRoll({ call, isOver }: { call: Call; isOver: boolean }): JSX.Element {
  const app = useApp();
  const state = app.campaign.state.value;
  const isGm = isHosting(app);
  const waiting = isOver ? [] : yetToAnswer(state, call).flatMap((id) => findOnStage(state, id) ?? []);
  const own = waiting.filter(({ id }) => !isElsewhere(app, id));
  const session = liveTableOf(app).session.value;
  const isAway = (id: string): boolean =>
    !session?.relay.value?.phones.includes(session.member.value?.table.seats[id] ?? "");
  // The GM starts out rolling only for those who cannot roll for themselves.
  const entrants = useEntrants(own, isGm ? call.sheets.filter(isAway) : call.sheets);
  const [thrown, setThrown] = useState<string[]>([]);
  const { test, cause } = call;
  const focuses = test ? (test.focus ? [test.focus] : []) : INITIATIVE_FOCUSES;
  const group = groupOf(call);

  async function answer(event: MouseEvent): Promise<void> {
    const rolls = !isDoubleTap(event) && (await rollsFor(app, entrants.chosen, focuses));
    if (rolls && (await app.campaign.act({ type: "answerCall", call: call.id, rolls }))) {
      setThrown(rolls.map(({ sheet }) => sheet));
    }
  }

  const roll = entrants.chosen.length > 0 && (
    <Button class="primary" hint={listNames(entrants.chosen.map(({ sheet }) => sheet.name))} onClick={answer}>
      {isGm ? "Roll for the rest" : <span class="asked">{askedOf(call)}</span>}
    </Button>
  );
  const done = (
    <Button class="primary" onClick={closeDialog}>
      Done
    </Button>
  );
  const dice = thrown.flatMap((sheet) => {
    const given = answerOf(call, sheet);
    const made = given?.roll ?? given?.initiative;
    return made ? { ...made, sheet } : [];
  });
  const awaited = waiting.map(({ id, name }) => (isGm && isAway(id) ? `${name} (away)` : name));
  // Until a player has rolled, nothing that the others do moves their choices.
  const isChoosing = !isGm && own.length > 0;
  const ownFirst = group && {
    ...group,
    rolls: group.rolls.toSorted((a, b) => Number(thrown.includes(b.sheet)) - Number(thrown.includes(a.sheet))),
  };
  return (
    <Dialog
      title={test ? titleOfTest(test, cause) : "Initiative"}
      actions={isGm && !isOver ? <GmActions call={call} chosen={entrants.chosen} roll={roll} /> : roll || done}
    >
      {isChoosing ? (
        <p>The GM asks you to {askedOf(call)}.</p>
      ) : (
        <>
          <SharedFelt rolls={dice} seed={thrown.join()} />
          {ownFirst ? <ResultList group={ownFirst} isSettled={isOver} /> : <InitiativeList call={call} />}
          <p class="aside" role="status">
            {isOver ? "The GM has moved on." : awaited.length > 0 && `Waiting for ${listNames(awaited)}.`}
            {isGm && own.length > 0 && " Choose anyone to roll for here."}
          </p>
        </>
      )}
      <EntrantList
        sheets={own}
        entrants={entrants}
        choices={({ sheet, setup }, onChoose) => (
          <>
            <FocusChoices sheet={sheet} setup={setup} focuses={focuses} onChoose={onChoose} />
            {test && <SpecialtyChoices sheet={sheet} setup={setup} onChoose={onChoose} />}
          </>
        )}
      />
    </Dialog>
  );
}

/** The roll that the GM has called for: this phone's part in it, and everyone's results as they come. */
export function CallDialog(): JSX.Element | null {
  const { call } = useApp().campaign.state.value;
  const last = useRef(call);
  last.current = call ?? last.current;
  useLayoutEffect(() => {
    const timer = call ? undefined : setTimeout(closeDialogs, LINGER_MS);
    return () => clearTimeout(timer);
  }, [!call]);
  return last.current ? <CalledRoll key={last.current.id} call={last.current} isOver={!call} /> : null;
}
