import type { JSX } from "preact";
import { titleOf } from "../../../campaign/campaign-state.ts";
import type { Invite, Membership, Session } from "../../../state/live.ts";
import { invitePath, liveTableOf } from "../../../state/live.ts";
import { nameOfRelay, relayFrom } from "../../../state/relay-address.ts";
import { Button } from "../../kit/button.tsx";
import { Problem } from "../../kit/forms.tsx";
import { Panel, Screen } from "../../kit/screen.tsx";
import { copyText, sendText } from "../../kit/send-text.ts";
import { toast } from "../../kit/toast.tsx";
import { QrCode } from "../../parts/transfer/qr-code.tsx";
import { useApp } from "../../parts/use-app.ts";
import { ConnectionProblem } from "./connection-problem.tsx";
import { tried } from "./obstacles.ts";
import { Presence } from "./presence.tsx";

const isLoopback = (address: string): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);

/** A laptop that hosts at its own 127.0.0.1 is known to the phones by another address. */
function linkFor(invite: Invite, reachableAt?: string): string {
  const relay = isLoopback(invite.relay) && reachableAt && relayFrom(reachableAt);
  return new URL(`#/${invitePath(relay ? { ...invite, relay } : invite)}`, relay ? reachableAt : location.href).href;
}

const ONLY_HERE =
  "This link works only on this computer. For phones, start Porchlight with --host 0.0.0.0 and open this page again.";

export function Hosting({ session, member }: { session: Session; member: Membership }): JSX.Element {
  const app = useApp();
  const table = liveTableOf(app);
  const title = titleOf(app.campaign.state.value);
  const link = linkFor(member.invite, session.reachableAt.value);

  async function replaceInvite(): Promise<void> {
    if (await tried(table.replaceInvite())) toast("Everyone needs this new invite. They keep their characters.");
  }

  async function stop(): Promise<void> {
    const stopping = table.stopHosting();
    if (!(await tried(stopping))) return;
    const isShut = await stopping;
    toast(isShut ? "The table is closed. Everyone keeps a copy." : "This phone has left. The relay could not be told.");
  }

  const actions = (
    <>
      <Button onClick={() => copyText(title, link)}>Copy link</Button>
      {"share" in navigator && <Button onClick={() => sendText(title, link)}>Send link</Button>}
      <a class="button primary" href="#/">
        To the tray
      </a>
    </>
  );
  return (
    <Screen class="hosting" title="Live table" subtitle={title} actions={actions}>
      <ConnectionProblem session={session} member={member} />
      <Panel title="Invite the players">
        <Problem text={isLoopback(link) ? ONLY_HERE : undefined} />
        <QrCode link={link} />
        <input readOnly aria-label="Invite link" value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        <p class="aside">
          Whoever holds this can see and change what the players can, and so can whoever runs the relay at{" "}
          {nameOfRelay(member.invite.relay)}. Secrets, monsters’ cards and your notes in the log stay on this phone.
        </p>
      </Panel>
      <Presence session={session} member={member} />
      <div class="chips">
        <Button hint="shuts out the old one" onClick={replaceInvite}>
          New invite
        </Button>
        <Button class="danger" hint="everyone keeps a copy" onClick={stop}>
          Stop hosting
        </Button>
      </div>
    </Screen>
  );
}
