import ReconnectingWebSocket from "partysocket/ws";
import * as v from "valibot";
import { FORMAT } from "../storage/format.ts";
import { time } from "../storage/schemas/fields.ts";
import type { RelayRefusal, RelayStatus, Visit } from "./contact.ts";
import { isStatus, PING, PING_MS, REFUSALS, visitUrl } from "./contact.ts";
import type { Invite } from "./invite.ts";

/** One unbroken connection, as TinyBase wants it: with none of the relay's own messages. */
export class Channel extends EventTarget {
  readonly OPEN = 1;
  readyState = 1;

  constructor(
    readonly send: (message: string) => unknown,
    readonly close: () => void,
  ) {
    super();
  }
}

interface Listener {
  onOpen(status: RelayStatus, channel: Channel): void;
  onStatus?(status: RelayStatus): void;
  /** Also after each attempt that fails. */
  onDrop(refusal?: RelayRefusal): void;
}

const statusSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    now: time,
    phones: v.array(v.string()),
    reachableAt: v.optional(v.pipe(v.string(), v.url(), v.regex(/^https?:/))),
  }),
);

/** In pings. */
const MOST_PATIENCE = 4;

/** Those that may pass, so that it is worth trying again. */
const PASSING: (RelayRefusal | undefined)[] = [undefined, "tooFast", "relayIsFull", "tableIsCrowded"];

const refusalOf = (code: number): RelayRefusal | undefined =>
  (Object.keys(REFUSALS) as RelayRefusal[]).find((name) => REFUSALS[name] === code);

/** Keeps a connection to a table open, and makes a new one when it drops or hangs. Returns what closes it for good. */
export function connect(invite: Invite, phone: string, purpose: Visit["purpose"], listener: Listener): () => void {
  const socket = new ReconnectingWebSocket(visitUrl(invite.relay, { ...invite, phone, purpose, format: FORMAT }), [], {
    minReconnectionDelay: 250,
    maxReconnectionDelay: 5000,
    maxEnqueuedMessages: 0,
    shouldReconnectOnClose: ({ code }) => PASSING.includes(refusalOf(code)),
  });
  let channel: Channel | undefined;
  let unansweredPings = 0;
  /** Grows after a silence, which may only have been a long message on a slow network. */
  let patience = 1;

  function endChannel(): void {
    if (channel) channel.readyState = socket.CLOSED;
    channel?.dispatchEvent(new Event("close"));
    channel = undefined;
  }

  function openChannel(status: RelayStatus): void {
    const opened: Channel = new Channel(
      (message) => channel === opened && socket.send(message),
      () => channel === opened && socket.reconnect(),
    );
    channel = opened;
    listener.onOpen(status, opened);
  }

  socket.onmessage = ({ data }) => {
    if (typeof data !== "string") return;
    if (unansweredPings && isStatus(data)) patience = 1;
    unansweredPings = 0;
    if (!isStatus(data)) return void channel?.dispatchEvent(new MessageEvent("message", { data }));
    const { success, output } = v.safeParse(statusSchema, data);
    if (success && channel) listener.onStatus?.(output);
    else if (success) openChannel(output);
  };
  socket.onclose = ({ code }) => {
    unansweredPings = 0;
    endChannel();
    listener.onDrop(refusalOf(code));
  };
  socket.onerror = () => listener.onDrop();

  const pinging = setInterval(() => {
    if (socket.readyState !== socket.OPEN) return;
    if (unansweredPings++ < patience) return void socket.send(PING);
    patience = Math.min(patience + 1, MOST_PATIENCE);
    socket.reconnect();
  }, PING_MS);

  return () => {
    clearInterval(pinging);
    socket.onmessage = socket.onclose = socket.onerror = null;
    endChannel();
    socket.close();
  };
}
