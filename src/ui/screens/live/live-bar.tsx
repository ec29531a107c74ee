import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { askedOf, yetToAnswer } from "../../../campaign/calls.ts";
import { findOnStage } from "../../../campaign/campaign-state.ts";
import { isReadyOffline } from "../../../device/offline.ts";
import { onResume } from "../../../device/visibility.ts";
import type { Sheet } from "../../../small-towns/sheet.ts";
import type { App } from "../../../state/app.ts";
import type { Connection, Session } from "../../../state/live.ts";
import { liveTableOf } from "../../../state/live.ts";
import { Button } from "../../kit/button.tsx";
import { countDialogs, isDialogOpen, openDialog } from "../../kit/dialog-stack.tsx";
import { route } from "../../kit/route.ts";
import { toast } from "../../kit/toast.tsx";
import { plural } from "../../kit/words.ts";
import { isHosting } from "../../parts/live-table.tsx";
import { takeToTray } from "../../parts/sheets/take-to-tray.ts";
import { useApp } from "../../parts/use-app.ts";
import { CallDialog } from "./call-dialog.tsx";
import { NewsLine, nudge, useNews } from "./news.tsx";
import { tried } from "./obstacles.ts";
import { ignoreTapsUnderWay, useSteadyButtons } from "./steady-buttons.ts";
import "./live-bar.css";

/** What a dialog was for is saved just after it closes, and must come before any attack that was waiting. */
const AFTER_DIALOG_MS = 300;

const SECRET_NOTE = "Your dice stay on this phone, but for initiative and rolls that you call for.";

/** Those that will not pass by themselves. The table's screen has the whole explanation. */
const CAUSES: Partial<Record<Connection, string>> = {
  closed: "the table is closed",
  phoneIsOlder: "update this phone",
  phoneIsNewer: "the GM must update",
  tableIsTooLarge: "the table is too large",
  tooLarge: "the table is too large",
};

/** The player's character whose turn it is. */
function ownFighter({ campaign, seats }: App): Sheet | undefined {
  const state = campaign.state.value;
  const turn = state.fight?.turn;
  return turn && seats.plays.value?.includes(turn) ? findOnStage(state, turn) : undefined;
}

/** Whether a called roll needs something of this phone. */
function isCalledOn(app: App): boolean {
  const state = app.campaign.state.value;
  const { call } = state;
  return !!call && (isHosting(app) || yetToAnswer(state, call).some((id) => app.seats.plays.value?.includes(id)));
}

function statusOf(app: App, session: Session): string {
  const [connection, member, phones] = [session.connection.value, session.member.value, session.relay.value?.phones];
  if (connection === "connecting") return "Connecting…";
  const cause = CAUSES[connection];
  if (cause) return `Not connected: ${cause}`;
  if (connection !== "live" || !phones) return "Not connected. You can still play";
  if (session.isStuck.value) return "Not in step until this phone can save";
  const count = `Connected: ${plural(phones.length, "phone")}`;
  if (isHosting(app)) return member?.isSecret ? `${count}, rolling in secret` : count;
  if (!app.seats.plays.value?.length && route.value[0] !== "table") return "Connected. Choose a character";
  return member && !phones.includes(member.table.gm) ? `${count}, GM away` : count;
}

/** A sleeping phone's connection can be dead long before either end notices. */
function useReconnection(session?: Session): void {
  useLayoutEffect(() => {
    const reconnect = (): void => session?.reconnect();
    const stop = onResume(reconnect);
    addEventListener("online", reconnect);
    return () => {
      stop();
      removeEventListener("online", reconnect);
    };
  }, [session]);
}

/** On a first visit these files came before the service worker did. Asking again has it keep them. */
function useKeptFiles(): void {
  const isReady = isReadyOffline.value;
  useEffect(() => {
    const styles = document.querySelector<HTMLLinkElement>('link[href*="/live-"]')?.href;
    for (const file of [import.meta.url, styles]) if (isReady && file) fetch(file).catch(() => {});
  }, [isReady]);
}

function useBusyInDialogs(session?: Session): void {
  const isOpen = countDialogs() > 0;
  useLayoutEffect(() => {
    const timer = setTimeout(() => session?.setBusy(isOpen), isOpen ? 0 : AFTER_DIALOG_MS);
    return () => clearTimeout(timer);
  }, [session, isOpen]);
}

function usePrompts(app: App, fighter: Sheet | undefined, isAsked: boolean): void {
  const { fight, call } = app.campaign.state.value;
  useEffect(() => {
    if (!fighter) return;
    toast(`Your turn, ${fighter.name}.`);
    nudge(app);
  }, [fighter?.id, fight?.round]);
  useEffect(() => {
    if (!isAsked) return;
    if (!isHosting(app)) nudge(app);
    // Someone who is in the middle of something else has the bar's button.
    if (isDialogOpen() || !["", "party"].includes(route.peek().join())) return;
    toast();
    if (!isHosting(app)) ignoreTapsUnderWay();
    openDialog(<CallDialog />);
  }, [isAsked && call?.id]);
}

/** On every screen of a live campaign: whether it is connected, what just happened, and what is wanted of it. */
export function LiveBar(): JSX.Element | null {
  const app = useApp();
  const table = liveTableOf(app);
  const session = table.session.value;
  const { call } = app.campaign.state.value;
  const [news, fighter, isAsked] = [useNews(), ownFighter(app), isCalledOn(app)];
  useReconnection(session);
  useKeptFiles();
  useSteadyButtons();
  useBusyInDialogs(session);
  usePrompts(app, fighter, isAsked);
  // The solo game is no part of the table, and needs the room.
  if (!session || (route.value[0] === "murky" && !fighter && !isAsked)) return null;
  const isInStep = session.connection.value === "live" && !session.isStuck.value;
  const isSecret = !!table.member?.isSecret;
  async function toggleSecret(): Promise<void> {
    if (await tried(table.setSecret(!isSecret))) toast(isSecret ? "Your dice are in the open again." : SECRET_NOTE);
  }
  return (
    <aside class={isInStep ? "live-bar in-step" : "live-bar"} aria-label="Live table">
      <a href="#/table">
        <small aria-live="polite">{statusOf(app, session)}</small>{" "}
        <p aria-live="polite">{news && <NewsLine key={news.number} entry={news} />}</p>
      </a>
      {call && isAsked ? (
        <Button class="primary" onClick={() => openDialog(<CallDialog />)}>
          {isHosting(app) ? "Called roll" : askedOf(call)}
        </Button>
      ) : (
        fighter && (
          <Button class="primary" onClick={() => takeToTray(app, fighter.id)}>
            Your turn
          </Button>
        )
      )}
      {isHosting(app) && (
        <Button label="Roll in secret" pressed={isSecret} onClick={toggleSecret}>
          Secret
        </Button>
      )}
    </aside>
  );
}
