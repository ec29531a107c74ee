import { PING, type RelayRefusal } from "../../live/contact.ts";
import { Allowance } from "./allowance.ts";
import { bytesOf, type Contents } from "./contents.ts";
import type { RelayLimits } from "./limits.ts";
import { isSyncMessage, type Peer, syncWithPhone } from "./peer.ts";
import { refuse, type Socket } from "./socket.ts";

const GOING_AWAY = 1001;

interface Seat {
  phone: string;
  contents: Contents;
  limits: RelayLimits;
  status(): string;
  onEnd(): void;
}

/** One tab at a table. Each of its messages is held to the limits before the store hears it. */
export class Connection {
  private readonly allowance: Allowance;
  private peer?: Peer;
  private silence?: ReturnType<typeof setTimeout>;
  private ended = false;

  constructor(
    private readonly socket: Socket,
    readonly seat: Seat,
  ) {
    this.allowance = new Allowance(seat.limits);
    socket.addEventListener("message", ({ data }) => {
      const refusal = this.ended ? undefined : this.hear(data);
      if (refusal) refuse(this, refusal);
    });
    socket.addEventListener("close", () => this.close(GOING_AWAY));
    socket.addEventListener("error", () => this.close(GOING_AWAY));
    this.awaitMessage();
  }

  get bufferedAmount(): number | undefined {
    return this.socket.bufferedAmount;
  }

  send(message: string): void {
    if (!this.ended) this.socket.send(message);
  }

  /** The seat is given up at once, since a phone that hangs never answers a close. */
  close(code: number, reason?: string): void {
    if (this.ended) return;
    this.ended = true;
    clearTimeout(this.silence);
    this.peer?.stop();
    this.socket.close(code, reason);
    this.seat.onEnd();
  }

  private hear(message: unknown): RelayRefusal | undefined {
    if (typeof message !== "string") return "malformed";
    const { contents, limits, status } = this.seat;
    const bytes = bytesOf(message);
    if (bytes > limits.messageBytes) return "tooLarge";
    if (!this.allowance.spend(bytes)) return "tooFast";
    this.awaitMessage();
    if (message === PING) {
      this.send(status());
      // The store passes on a change only if it alters a cell, so a newer date on the same value travels this way.
      this.peer?.compare();
      return;
    }
    if (!isSyncMessage(message)) return "malformed";
    if (!contents.makeRoom(bytes)) return "tableIsTooLarge";
    // Not before now: a question that came before the phone was listening would wait out its timeout.
    this.peer ??= syncWithPhone(contents.store, this);
    this.peer.hear(message);
  }

  private awaitMessage(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.close(GOING_AWAY, "silent"), this.seat.limits.silenceMs);
  }
}
