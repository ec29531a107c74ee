import type { Clock } from "../storage/stamp.ts";
import type { Rows } from "./cells.ts";
import { mergeRows } from "./cells.ts";
import type { RelayRefusal, RelayStatus, Visit } from "./contact.ts";
import type { Invite } from "./invite.ts";
import type { Contact } from "./joining.ts";
import { tableIn } from "./joining.ts";
import type { Channel } from "./relay-socket.ts";
import { connect } from "./relay-socket.ts";
import { SharedStore } from "./shared-store.ts";

// Short connections, for hosting, joining and closing. Each is tried once.

export type Obstacle = RelayRefusal | "unreachable";

export class VisitFailure extends Error {
  constructor(readonly obstacle: Obstacle) {
    super(obstacle);
  }
}

const LONGEST_VISIT_MS = 20_000;

function visit<T>(
  invite: Invite,
  phone: string,
  purpose: Visit["purpose"],
  use: (status: RelayStatus, channel: Channel) => Promise<T>,
): Promise<T> {
  let end: () => void;
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<T>((resolve, reject) => {
    const fail = (refusal?: RelayRefusal): void => reject(new VisitFailure(refusal ?? "unreachable"));
    timer = setTimeout(() => fail(), LONGEST_VISIT_MS);
    end = connect(invite, phone, purpose, { onOpen: (...opened) => use(...opened).then(resolve), onDrop: fail });
  }).finally(() => {
    clearTimeout(timer);
    end();
  });
}

export const openTable = (invite: Invite, phone: string, clock: Clock): Promise<Contact> =>
  visit(invite, phone, "play", async ({ now }) => ({ invite, phone, offset: now - clock.now() }));

export const fetchTable = (invite: Invite, phone: string, clock: Clock): Promise<{ contact: Contact; rows: Rows }> =>
  visit(invite, phone, "join", ({ now }, channel) => {
    const contact = { invite, phone, offset: now - clock.now() };
    const rows: Rows = new Map();
    // The GM's phone may still be filling the table.
    return new Promise((resolve) => {
      const gather = (arrived: Rows): void => {
        mergeRows(rows, arrived);
        if (tableIn(rows)) resolve({ contact, rows });
      };
      void new SharedStore(() => clock.now() + contact.offset, gather).sync(channel);
    });
  });

/** Tells whether the relay has shut everyone out of the table. */
export const closeTable = (invite: Invite, phone: string): Promise<boolean> =>
  visit<never>(invite, phone, "close", () => new Promise(() => {})).catch(
    ({ obstacle }: VisitFailure) => obstacle === "closed",
  );
