import type { JSX } from "preact";
import { isPlayed } from "../../../small-towns/sheet.ts";
import type { Membership, Session } from "../../../state/live.ts";
import { Panel } from "../../kit/screen.tsx";
import { Emblem } from "../../parts/sheets/emblem.tsx";
import { useApp } from "../../parts/use-app.ts";

/** Where the phone that has a seat is. `phones` are those connected, if this phone is and so can know. */
function whereIs(holder: string | undefined, { phone }: Membership, phones?: string[]): string {
  if (!holder) return "no phone yet";
  if (holder === phone) return "this phone";
  return phones ? (phones.includes(holder) ? "connected" : "away") : "another phone";
}

export function Presence({ session, member }: { session: Session; member: Membership }): JSX.Element {
  const characters = useApp().seats.party.value.filter(isPlayed);
  const phones = session.relay.value?.phones;
  const { gm, seats } = member.table;
  const seated = [gm, ...characters.map(({ id }) => seats[id])];
  const watching = phones?.filter((phone) => !seated.includes(phone)).length;
  const line = (key: string, who: JSX.Element, holder?: string): JSX.Element => (
    <li key={key} class={holder && phones?.includes(holder) ? "here" : ""}>
      {who} <small>{whereIs(holder, member, phones)}</small>
    </li>
  );
  return (
    <Panel title="At the table">
      <ul class="presence" aria-label="At the table">
        {line("", <b>The GM</b>, gm)}
        {characters.map((sheet) =>
          line(
            sheet.id,
            <b>
              <Emblem sheet={sheet} /> <bdi>{sheet.name}</bdi>
            </b>,
            seats[sheet.id],
          ),
        )}
        {!!watching && (
          <li class="here">
            <b>{watching} with no character</b> <small>connected</small>
          </li>
        )}
      </ul>
    </Panel>
  );
}
