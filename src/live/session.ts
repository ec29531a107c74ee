import { signal } from "@preact/signals";
import { isSame } from "../campaign/same.ts";
import type { Writes } from "../storage/source.ts";
import type { Clock } from "../storage/stamp.ts";
import type { Store } from "../storage/store.ts";
import { StorageError } from "../storage/trouble.ts";
import { mergeRows } from "./cells.ts";
import type { RelayRefusal, RelayStatus } from "./contact.ts";
import type { Exchanged, ExchangeRequest } from "./exchange.ts";
import { exchange } from "./exchange.ts";
import type { Invite } from "./invite.ts";
import type { Membership } from "./membership.ts";
import { membershipSlot } from "./membership.ts";
import type { Channel } from "./relay-socket.ts";
import { connect } from "./relay-socket.ts";
import { SharedStore } from "./shared-store.ts";
import { touchedAfter, UNTOUCHED } from "./touched.ts";
import type { Obstacle } from "./visits.ts";
import { closeTable } from "./visits.ts";

export type Connection = "connecting" | "live" | Obstacle;

/** More than a slow network explains: one of the two clocks has been set. */
const CLOCK_JUMP_MS = 60_000;

/** Keeps one live campaign and its table the same, from one tab. No action waits for it or knows of it. */
export class Session {
  readonly member = signal<Membership>();
  readonly connection = signal<Connection>("connecting");
  /** The relay's latest word, while there is a connection. */
  readonly relay = signal<RelayStatus>();
  /** The app's address for other devices, which is worth keeping while there is no connection. */
  readonly reachableAt = signal<string>();
  /** Storage is failing, so nothing is being shared or taken in. */
  readonly isStuck = signal(false);

  private pending: ExchangeRequest = { arrived: new Map() };
  private lastExchange: Promise<unknown> = Promise.resolve();
  private nextExchange?: Promise<boolean>;
  private ownWrites?: Writes;
  private link?: { invite: Invite; close(): void };
  private shared?: SharedStore;
  private offset = 0;
  private isBusy = false;
  private isStopped = false;
  private readonly stopListening: () => void;

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    readonly scope: string,
  ) {
    this.stopListening = store.onChange((writes) => this.noteChange(writes));
    void this.start();
  }

  stop(): void {
    this.isStopped = true;
    this.stopListening();
    this.disconnect();
  }

  /** For a phone that has just woken or come online, whose connection may be dead without its knowing. */
  reconnect(): void {
    this.disconnect();
    this.follow(this.member.peek());
  }

  /** While the GM is busy, players' attacks wait. */
  setBusy(isBusy: boolean): void {
    this.isBusy = isBusy;
    if (!isBusy && this.member.peek()?.attacks.length) void this.exchangeSoon();
  }

  /** Tells whether the change was saved. */
  change(change: (member: Membership) => void): Promise<boolean> {
    return this.inTurn(() => this.exchange(change));
  }

  private async start(): Promise<void> {
    // Read apart from the exchange, so that a phone that cannot write still shows its table.
    this.follow(await this.store.query((tx) => tx.get(membershipSlot(this.scope))));
    await this.exchangeSoon();
  }

  private noteChange(writes?: Writes): void {
    if (writes && writes === this.ownWrites) return;
    const touched = touchedAfter(this.scope, this.pending.touched, writes);
    if (touched && touched === this.pending.touched) return;
    this.pending.touched = touched;
    void this.exchangeSoon();
  }

  private inTurn(task: () => Promise<boolean>): Promise<boolean> {
    const done = this.lastExchange.then(task);
    this.lastExchange = done;
    return done;
  }

  /** All that happens during one exchange is dealt with by one more. */
  private exchangeSoon(): Promise<boolean> {
    this.nextExchange ??= this.inTurn(() => {
      this.nextExchange = undefined;
      return this.exchange();
    });
    return this.nextExchange;
  }

  private async exchange(change?: ExchangeRequest["change"]): Promise<boolean> {
    if (this.isStopped) return false;
    let request: ExchangeRequest | undefined;
    let exchanged: Exchanged | undefined;
    try {
      await this.store.saveIfAble(async (tx) => {
        // Taken only now, so that it names every action that was saved ahead of this.
        if (!request) [request, this.pending] = [this.pending, { arrived: new Map(), touched: UNTOUCHED }];
        this.ownWrites = tx.writes;
        exchanged = await exchange(this.scope, this.clock, { ...request, change, isBusy: this.isBusy })(tx);
      });
    } catch (error) {
      if (!(error instanceof StorageError)) console.error(error);
      mergeRows(this.pending.arrived, request?.arrived ?? new Map());
      this.pending = { arrived: this.pending.arrived, offset: this.pending.offset ?? request?.offset };
      this.isStuck.value = true;
      return false;
    }
    this.isStuck.value = false;
    if (exchanged) this.shared?.add(exchanged.rows);
    this.follow(exchanged?.member);
    return !!exchanged;
  }

  /** Connects to whichever table the membership names. */
  private follow(member: Membership | undefined): void {
    if (member && !isSame(member, this.member.peek())) this.member.value = member;
    const invite = member?.isClosed || this.isStopped ? undefined : member?.invite;
    if (member?.isClosed) this.connection.value = "closed";
    if (isSame(invite, this.link?.invite)) return;
    this.disconnect();
    if (!member || !invite) return;
    this.connection.value = "connecting";
    const close = connect(invite, member.phone, "play", {
      onOpen: (status, channel) => this.catchUp(status, channel),
      onStatus: (status) => this.hear(status),
      onDrop: (refusal) => this.drop(invite, refusal),
    });
    this.link = { invite, close };
  }

  private disconnect(): void {
    this.link?.close();
    this.link = this.shared = this.relay.value = undefined;
  }

  private async catchUp(status: RelayStatus, channel: Channel): Promise<void> {
    this.relay.value = status;
    this.reachableAt.value = status.reachableAt;
    this.offset = status.now - this.clock.now();
    const shared = new SharedStore(
      () => this.clock.now() + this.offset,
      (rows) => {
        mergeRows(this.pending.arrived, rows);
        void this.exchangeSoon();
      },
    );
    this.shared = shared;
    this.pending = { arrived: this.pending.arrived, offset: this.offset };
    // With this phone's rows in it first, only the differences have to travel.
    await this.exchangeSoon();
    if (!(await shared.sync(channel))) return channel.close();
    await this.lastExchange;
    if (this.shared !== shared) return;
    this.connection.value = "live";
    const { retired = [], phone = "" } = this.member.peek() ?? {};
    for (const invite of retired) void closeTable(invite, phone);
  }

  private hear(status: RelayStatus): void {
    this.relay.value = status;
    if (Math.abs(status.now - this.clock.now() - this.offset) > CLOCK_JUMP_MS) this.reconnect();
    else if (this.isStuck.peek()) void this.exchangeSoon();
    else this.shared?.offerAll();
  }

  private drop(invite: Invite, refusal?: RelayRefusal): void {
    this.shared = this.relay.value = undefined;
    this.connection.value = refusal ?? "unreachable";
    if (refusal !== "closed") return;
    void this.change((member) => {
      // Another tab may have moved on to a new invite.
      if (isSame(member.invite, invite)) member.isClosed = true;
    });
  }
}
